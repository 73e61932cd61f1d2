// Each server's cheapest route through each job. A route never takes a wrong turn, and asks for no more than it needs.
// `model.learn` finds an action, `model.run` executes one, and `model.call` calls a tool; all three are counted.

import { COMMENT, LABEL, MESSAGE, crashes } from "./jobs.mjs";

const listing = (shop) => ({ project_id: shop.path, state: "opened", per_page: 20 });
const request = (shop) => ({ project_id: shop.path, merge_request_iid: shop.review.iid });
const position = ({ review: { path, line } }, refs) =>
  ({ ...refs, position_type: "text", old_path: path, new_path: path, new_line: line });
const commit = (shop) => ({ project_id: shop.path, branch: "main", commit_message: MESSAGE });
const rewritten = (shop, content) =>
  ({ ...commit(shop), file_path: shop.edit.path, content: content.replace(shop.edit.old, shop.edit.new) });
const execute = (action, params) => ["gitlab_execute_action", { action, params }];

export const ours = {
  list: (shop) => execute("issue.list", listing(shop)),

  async review(model, shop) {
    await model.learn("mr_review.changes_get", "get merge request changes");
    await model.run("mr_review.changes_get", { ...request(shop), paths: [shop.review.path] });
    await model.learn("mr_review.discussion_create", "comment on a line of a merge request");
    await model.run("mr_review.discussion_create", { ...request(shop), path: shop.review.path, line: shop.review.line, body: COMMENT });
  },

  async diagnose(model, shop, pipeline_id) {
    await model.learn("pipeline.diagnose", "why did the pipeline fail");
    await model.run("pipeline.diagnose", { project_id: shop.path, pipeline_id });
  },

  async triage(model, shop) {
    await model.learn("issue.list", "list project issues");
    let params = { project_id: shop.path, state: "opened", max_items: shop.issues.length, fields: ["iid", "title", "labels"] };
    while (params) params = (await model.run("issue.list", params)).data.cuts?.[0].continue_with.params;
    await model.learn("issue.update", "add a label to an issue");
    const label = ({ iid }) => ({ project_id: shop.path, issue_iid: iid, add_labels: [LABEL], fields: ["iid"] });
    for (const issue of crashes(shop)) await model.run("issue.update", label(issue));
  },

  async edit(model, shop) {
    const { path: file_path, name, old } = shop.edit;
    await model.learn("repository.file_get", "read a file");
    await model.run("repository.file_get", { project_id: shop.path, file_path, grep: name });
    await model.learn("repository.commit_create", "replace text in a file");
    const actions = [{ action: "update", file_path, edits: [{ old, new: shop.edit.new }] }];
    await model.run("repository.commit_create", { ...commit(shop), actions });
  },
};

export const reference = {
  list: ours.list,

  /** It cannot ask for a path, but diffs are sorted by path, so it bisects with pages of one file. */
  async review(model, shop) {
    await model.learn("merge_request.get", "get merge request");
    const { diff_refs, changes_count } = (await model.run("merge_request.get", request(shop))).data;
    await model.learn("mr_review.changes_get", "get merge request changes");
    for (let [low, high] = [1, Number(changes_count)]; low <= high; ) {
      const page = (low + high) >> 1;
      const [{ new_path }] = (await model.run("mr_review.changes_get", { ...request(shop), per_page: 1, page })).data.changes;
      if (new_path === shop.review.path) break;
      [low, high] = new_path < shop.review.path ? [page + 1, high] : [low, page - 1];
    }
    await model.learn("mr_review.discussion_create", "mr review discussion create");
    await model.run("mr_review.discussion_create", { ...request(shop), body: COMMENT, position: position(shop, diff_refs) });
  },

  /** A short tail first, and then as much of the log as it can give. */
  async diagnose(model, shop, pipeline_id) {
    await model.learn("job.list", "list pipeline jobs");
    const [{ id }] = (await model.run("job.list", { project_id: shop.path, pipeline_id, scope: ["failed"] })).data.jobs;
    await model.learn("job.trace", "job trace");
    const job = { project_id: shop.path, job_id: id };
    const tail = await model.run("job.trace", { ...job, tail_lines: 50 });
    if (!tail.text.includes(shop.pipelines.cause)) await model.run("job.trace", job);
  },

  /** Work items can be cut down to three fields, which issue.list cannot. */
  async triage(model, shop) {
    await model.learn("issue.work_item_list", "work item list");
    const params = { full_path: shop.path, state: "opened", first: 100, returned_fields: ["iid", "title", "labels"] };
    for (let page = { has_next_page: true }; page.has_next_page; ) {
      page = (await model.run("issue.work_item_list", { ...params, after: page.end_cursor })).data.pagination;
    }
    await model.learn("issue.update", "update issue");
    for (const { iid } of crashes(shop)) await model.run("issue.update", { project_id: shop.path, issue_iid: iid, add_labels: [LABEL] });
  },

  async edit(model, shop) {
    await model.learn("repository.file_raw", "get raw file");
    const { content } = (await model.run("repository.file_raw", { project_id: shop.path, file_path: shop.edit.path })).data;
    await model.learn("repository.file_update", "update file");
    await model.run("repository.file_update", rewritten(shop, content));
  },
};

export const zereight = {
  list: (shop) => ["list_issues", listing(shop)],

  async review(model, shop) {
    await model.call("get_merge_request_file_diff", { ...request(shop), file_paths: [shop.review.path] });
    const { diff_refs } = JSON.parse((await model.call("get_merge_request", request(shop))).text);
    await model.call("create_merge_request_thread", { ...request(shop), body: COMMENT, position: position(shop, diff_refs) });
  },

  /** A short tail first, and then backwards through the log, 1,000 lines a call. */
  async diagnose(model, shop, pipeline_id) {
    const [{ id }] = JSON.parse((await model.call("list_pipeline_jobs", { project_id: shop.path, pipeline_id, scope: "failed" })).text);
    for (let [offset, limit] = [0, 50]; offset < 50_000; [offset, limit] = [offset + limit, 1000]) {
      const { text } = await model.call("get_pipeline_job_output", { project_id: shop.path, job_id: id, offset, limit });
      if (text.includes(shop.pipelines.cause)) break;
    }
  },

  /** Its GraphQL tool can ask for three fields, which list_issues cannot. */
  async triage(model, shop) {
    for (let page = { hasNextPage: true, endCursor: null }; page.hasNextPage; ) {
      const issues = `issues(state:opened,first:100,after:${JSON.stringify(page.endCursor)})`;
      const query = `{project(fullPath:"${shop.path}"){${issues}{nodes{iid title labels{nodes{title}}}pageInfo{hasNextPage endCursor}}}}`;
      page = JSON.parse((await model.call("execute_graphql", { query })).text).data.project.issues.pageInfo;
    }
    for (const { iid, labels } of crashes(shop)) {
      await model.call("update_issue", { project_id: shop.path, issue_iid: iid, labels: [...labels, LABEL] });
    }
  },

  async edit(model, shop) {
    const file = await model.call("get_file_contents", { project_id: shop.path, file_path: shop.edit.path, ref: "main" });
    await model.call("create_or_update_file", rewritten(shop, JSON.parse(file.text).content));
  },
};
