// The benchmark's project, in the shapes of GitLab's REST replies. `scale` multiplies every size.

import { jobLog, sha, times, writer } from "./text.mjs";

const WEB = "https://gitlab.example.com";
const at = (hours) => new Date(Date.UTC(2026, 0, 1) + hours * 3_600_123).toISOString();
const LABELS = ["bug", "feature", "backend", "frontend", "priority::1", "priority::2", "priority::3", "customer"];

export const user = (n) => ({
  id: 4100 + n, username: `user${n}`, public_email: "", name: `User ${n}`, state: "active", locked: false,
  avatar_url: `${WEB}/uploads/-/system/user/avatar/${4100 + n}/avatar.png`, web_url: `${WEB}/user${n}`,
});

/** What the jobs are given, or must find. */
export const facts = (scale) => ({
  path: scale === 1 ? "acme/shop" : `acme/shop-${scale}x`,
  review: { iid: 7, files: 300 * scale, path: sourcePath(216 * scale), line: 23, text: "total = price - price * percent" },
  refs: { base_sha: sha("base"), head_sha: sha("head"), start_sha: sha("base") },
  pipelines: { deep: 9001, shallow: 9002, job: "integration", cause: "KeyError: 'NO-21'" },
  edit: { path: "shop/settings.py", name: "MAX_RETRIES", old: "MAX_RETRIES = 3", new: "MAX_RETRIES = 5" },
});

/** Paths sort as their numbers do, as GitLab sorts a diff. */
function sourcePath(index) {
  const { noun } = writer(`path ${index}`);
  return `shop/part_${String(index).padStart(4, "0")}/${noun()}_${noun()}.py`;
}

export function project(scale) {
  const known = facts(scale);
  const [id, web] = [500 + scale, `${WEB}/${known.path}`];
  const { below, pick, title, description, hunk, code } = writer(known.path);
  const common = (kind, mark, iid) => ({
    id: 8_800_000 + iid, iid, project_id: id, title: title(), description: description(), state: "opened",
    created_at: at(iid), updated_at: at(iid + below(200)), closed_at: null, closed_by: null, author: user(below(12)),
    user_notes_count: below(9), upvotes: below(3), downvotes: 0, discussion_locked: null, web_url: `${web}/-/${kind}/${iid}`,
    time_stats: { time_estimate: 0, total_time_spent: 0, human_time_estimate: null, human_total_time_spent: null },
    task_completion_status: { count: 0, completed_count: 0 }, imported: false, imported_from: "none",
    references: { short: mark + iid, relative: mark + iid, full: known.path + mark + iid },
  });
  const milestone = {
    id: 61, iid: 4, project_id: id, title: "2026.2", description: "The February release.", state: "active", created_at: at(0),
    updated_at: at(1), due_date: "2026-02-27", start_date: "2026-02-02", expired: false, web_url: `${web}/-/milestones/4`,
  };
  const issue = (iid) => {
    const [assignees, api] = [below(3) ? [user(below(12))] : [], `${WEB}/api/v4/projects/${id}`];
    const self = `${api}/issues/${iid}`;
    return {
      ...common("issues", "#", iid), labels: [...new Set(times(1 + below(3), () => pick(LABELS)))],
      ...(iid % (50 * scale) === 17 && { title: `Crash: ${title()}` }),
      milestone: below(2) ? milestone : null, assignees, assignee: assignees[0] ?? null, type: "ISSUE", issue_type: "issue",
      merge_requests_count: below(2), due_date: null, confidential: false, weight: null, blocking_issues_count: 0,
      has_tasks: false, severity: "UNKNOWN", moved_to_id: null, service_desk_reply_to: null,
      _links: { self, notes: `${self}/notes`, award_emoji: `${self}/award_emoji`, project: api, closed_as_duplicate_of: null },
    };
  };
  const diff = (index) => {
    const path = sourcePath(index);
    const hunks = path === known.review.path
      ? [hunk(20, 0, `    ${known.review.text}`), hunk(60, 2), hunk(100, 4)]
      : times(1 + below(4), (n) => hunk(20 + 40 * n, 2 * n));
    return {
      diff: hunks.join(""), collapsed: false, too_large: false, new_path: path, old_path: path, a_mode: "100644",
      b_mode: "100644", new_file: false, renamed_file: false, deleted_file: false, generated_file: false,
    };
  };
  const head = known.refs.head_sha;
  const commit = {
    id: head, short_id: head.slice(0, 8), created_at: at(300), parent_ids: [sha("base")], title: "Rework discounts",
    message: "Rework discounts\n", author_name: "User 1", author_email: "user1@example.com", authored_date: at(300),
    committer_name: "User 1", committer_email: "user1@example.com", committed_date: at(300), trailers: {},
    extended_trailers: {}, web_url: `${web}/-/commit/${head}`,
  };
  const pipeline = (number, fromEnd) => {
    const brief = {
      id: number, iid: number - 8000, project_id: id, sha: head, ref: "discounts", status: "failed", source: "push",
      created_at: at(301), updated_at: at(302), web_url: `${web}/-/pipelines/${number}`,
    };
    const timing = { started_at: at(301), finished_at: at(302), duration: 412, queued_duration: 2, coverage: null, tag: false };
    const job = (name, n) => ({
      id: number * 100 + n, name, stage: "test", ref: brief.ref, allow_failure: false, created_at: at(301), ...timing,
      ...(name === known.pipelines.job ? { status: "failed", failure_reason: "script_failure" } : { status: "success" }),
      erased_at: null, user: { ...user(1), created_at: at(0), bio: "", location: "", bot: false }, commit, pipeline: brief,
      web_url: `${web}/-/jobs/${number * 100 + n}`, project: { ci_job_token_scope_enabled: false }, archived: false,
      artifacts: [{ file_type: "trace", size: 5_000_000, filename: "job.log", file_format: null }], artifacts_expire_at: null,
      runner: { id: 12, description: "linux-small", active: true, paused: false, is_shared: true, runner_type: "instance_type", name: "gitlab-runner", online: true, status: "online" },
      tag_list: [],
    });
    return {
      detail: { ...brief, ...timing, before_sha: sha("base"), yaml_errors: null, user: user(1), committed_at: null, name: null },
      jobs: ["build", "lint", "types", "unit", known.pipelines.job, "licenses", "image", "docs"].map(job),
      log: jobLog(50_000 * scale, fromEnd, known.pipelines.cause),
    };
  };
  const file = code(2000 * scale);
  file[1400 * scale - 1] = known.edit.old;
  return {
    ...known, id, commit, web,
    issues: times(250 * scale, (n) => issue(250 * scale - n)),
    diffs: times(known.review.files, diff),
    mergeRequest: {
      ...common("merge_requests", "!", known.review.iid), source_branch: "discounts", target_branch: "main", labels: ["backend"],
      source_project_id: id, target_project_id: id, assignee: user(1), assignees: [user(1)], reviewers: [user(2)], milestone,
      draft: false, work_in_progress: false, merge_status: "can_be_merged", detailed_merge_status: "not_approved", sha: head,
      merged_by: null, merged_at: null, merge_commit_sha: null, squash_commit_sha: null, squash: false, has_conflicts: false,
      merge_when_pipeline_succeeds: false, should_remove_source_branch: null, force_remove_source_branch: true,
      blocking_discussions_resolved: true, subscribed: true, changes_count: String(known.review.files), diff_refs: known.refs,
      merge_error: null, first_contribution: false, user: { can_merge: true },
    },
    runs: [pipeline(known.pipelines.deep, 20_000 * scale), pipeline(known.pipelines.shallow, 20)],
    file: `${file.join("\n")}\n`,
  };
}
