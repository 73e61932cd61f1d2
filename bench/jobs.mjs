// The four jobs: what a model pays for each, and the proof that it got done.

import { isDeepStrictEqual } from "node:util";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";

export const COMMENT = "`percent` runs from 0 to 100, so divide it by 100.";
export const LABEL = "crash";
export const MESSAGE = "Retry five times";
export const crashes = (shop) => shop.issues.filter((issue) => issue.title.startsWith("Crash: "));

/** Stands for the model. It pays for what it writes, and for the larger form of each reply. */
export function model(session, { defaultLimit = false } = {}) {
  const used = new Set();
  const self = {
    tokens: 0,
    ms: 0,
    seen: "",
    calls: [],
    async call(name, args) {
      const { content, structuredContent: data, ms, isError } = await session.call(name, args);
      const text = content.map((block) => block.text ?? "").join("\n");
      const forms = [text, JSON.stringify(data) ?? ""];
      // A server with no search pays for the definitions of only the tools that it uses.
      const searches = session.tools.some((tool) => tool.name === "gitlab_find_action");
      const definition = searches || used.has(name) ? "" : JSON.stringify(session.tools.find((tool) => tool.name === name));
      const tokens = countTokens(definition + name + JSON.stringify(args)) + Math.max(...forms.map((form) => countTokens(form)));
      used.add(name);
      self.calls.push({ name: args.action ?? (args.query && searches ? `find "${args.query}"` : name), tokens, isError, text });
      self.tokens += tokens;
      self.ms += ms;
      if (name !== "gitlab_find_action") self.seen += `${forms.join("\n")}\n`;
      return { text, data };
    },
    run: (action, params) => self.call("gitlab_execute_action", { action, params }),
    /** One search, with the smallest limit that shows the action. */
    async learn(id, query) {
      const { results } = (await session.call("gitlab_find_action", { query, limit: 20 })).structuredContent;
      const limit = results.findIndex((result) => result.id === id) + 1;
      if (!limit) throw new Error(`"${query}" does not find ${id}`);
      await self.call("gitlab_find_action", defaultLimit ? { query } : { query, limit });
    },
  };
  return self;
}

const occurrences = (text, part) => text.split(part).length - 1;

const diagnosis = (depth) => ({
  run: (route, model, shop) => route.diagnose(model, shop, shop.pipelines[depth]),
  checks: ({ pipelines }, seen, writes) => ({
    "name the failed job": seen.includes(pipelines.job),
    "show the cause": seen.includes(pipelines.cause),
    "leave GitLab unchanged": writes.length === 0,
  }),
});

/** `checks` gets the project, all replies but those of searches, and the writes that reached GitLab. */
export const JOBS = {
  "Review one file": {
    run: (route, model, shop) => route.review(model, shop),
    checks({ review, diffs, refs }, seen, writes) {
      const lines = diffs.find((file) => file.new_path === review.path).diff.split("\n").filter((line) => /^[+-]/.test(line));
      const wanted = { ...refs, new_path: review.path, new_line: review.line };
      const placed = ({ body, position }) =>
        body === COMMENT && !position.old_line && Object.entries(wanted).every(([key, value]) => position[key] === value);
      return {
        "show the file's diff": lines.every((line) => seen.includes(line.slice(1)) || seen.includes(JSON.stringify(line).slice(2, -1))),
        "comment on the line": writes.length === 1 && placed(writes[0].body),
      };
    },
  },
  "Diagnose a pipeline": diagnosis("deep"),
  "Triage issues": {
    run: (route, model, shop) => route.triage(model, shop),
    checks(shop, seen, writes) {
      const labels = shop.issues.flatMap((issue) => issue.labels);
      const numbers = new Set(seen.match(/\d+/g));
      const labelled = (issue) => ({ route, body }) =>
        route === `issues/${issue.iid}` && String(body.labels ?? [...issue.labels, body.add_labels]) === String([...issue.labels, LABEL]);
      return {
        "show every issue": shop.issues.every(({ iid, title }) => numbers.has(String(iid)) && seen.includes(title)),
        "show every label": [...new Set(labels)].every((label) => occurrences(seen, label) >= occurrences(labels.join(), label)),
        "label the crashes": writes.length === crashes(shop).length && crashes(shop).every((issue) => writes.some(labelled(issue))),
      };
    },
  },
  "Change one line": {
    run: (route, model, shop) => route.edit(model, shop),
    checks({ edit, file }, seen, writes) {
      const committed = writes.flatMap(({ body }) => body.actions ?? [body]);
      const contents = committed.map(({ content, encoding }) => (encoding === "base64" ? atob(content) : content));
      return {
        "show the line": seen.includes(edit.old),
        "commit only that change": isDeepStrictEqual(contents, [file.replace(edit.old, edit.new)]),
      };
    },
  },
};

/** Outside the total. It shows how much of the lead in diagnosis comes from the cause's depth. */
export const SHALLOW_DIAGNOSIS = diagnosis("shallow");

/** Runs a job and names the checks that it failed. */
export async function attempt(job, route, model, shop, takeWrites) {
  await job.run(route, model, shop);
  const checks = job.checks(shop, model.seen, await takeWrites());
  return { ...model, unmet: Object.keys(checks).filter((check) => !checks[check]) };
}
