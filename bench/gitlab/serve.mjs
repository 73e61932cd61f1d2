// The loopback GitLab, as a process of its own. It prints its URL; GET /bench/writes hands over the writes so far.

import { createHash } from "node:crypto";
import { createServer } from "node:http";
import { text as readText } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { answer } from "./graphql.mjs";
import { project, user } from "./project.mjs";
import { sha } from "./text.mjs";

const projects = [project(1), project(10)];
const INSTANCE = {
  "/api/v4/version": { version: "19.0.0-ee", revision: "5c23fd8e", enterprise: true },
  "/api/v4/license": { id: 1, plan: "ultimate", expired: false },
  "/api/v4/user": user(1),
  "/api/v4/personal_access_tokens/self": { id: 1, name: "bench", active: true, revoked: false, scopes: ["api"], user_id: 4101 },
};
const writes = [];
/** Reads are kept as sent, so that this process takes little of the time that is measured. */
const sent = new Map();

function paged(items, url) {
  const size = Math.min(Number(url.searchParams.get("per_page") ?? 20), 100);
  const [page, pages] = [Number(url.searchParams.get("page") ?? 1), Math.max(1, Math.ceil(items.length / size))];
  const near = { prev: page > 1 ? page - 1 : "", next: page < pages ? page + 1 : "", first: 1, last: pages };
  const link = Object.entries(near).filter(([, number]) => number).map(([rel, number]) => {
    const target = new URL(url);
    target.searchParams.set("page", number);
    return `<${target}>; rel="${rel}"`;
  });
  const headers = {
    link: link.join(", "), "x-page": page, "x-per-page": size, "x-next-page": near.next, "x-prev-page": near.prev,
    "x-total": items.length, "x-total-pages": pages,
  };
  return { headers, body: items.slice((page - 1) * size, page * size) };
}

function read(shop, route, url) {
  const [, id] = route.split("/");
  const run = shop.runs.find((it) => it.detail.id === Number(id) || it.jobs.some((job) => job.id === Number(id)));
  const scopes = [...url.searchParams.getAll("scope[]"), ...url.searchParams.getAll("scope")];
  switch (route.replace(/\/\d+/, "/N")) {
    case "issues": return paged(shop.issues, url);
    case "merge_requests/N": return { body: shop.mergeRequest };
    case "merge_requests/N/diffs": return paged(shop.diffs, url);
    case "pipelines/N": return { body: run.detail };
    case "pipelines/N/jobs": return paged(run.jobs.filter((job) => !scopes.length || scopes.includes(job.status)), url);
    case "pipelines/N/bridges": return paged([], url);
    case "pipelines/N/test_report_summary":
      return { body: { total: { time: 0, count: 0, success: 0, failed: 0, skipped: 0, error: 0, suite_error: null }, test_suites: [] } };
    case "jobs/N/trace": return { body: run.log };
    case `repository/files/${shop.edit.path}/raw`: return { body: shop.file };
    case `repository/files/${shop.edit.path}`: {
      const about = {
        file_name: "settings.py", file_path: shop.edit.path, size: shop.file.length, encoding: "base64",
        content_sha256: createHash("sha256").update(shop.file).digest("hex"), ref: "main", blob_id: sha(shop.file),
        commit_id: shop.commit.id, last_commit_id: shop.commit.id, execute_filemode: false,
      };
      const headers = Object.entries(about).map(([name, value]) => [`x-gitlab-${name.replaceAll("_", "-")}`, String(value)]);
      return { headers: Object.fromEntries(headers), body: { ...about, content: btoa(shop.file) } };
    }
  }
}

/** Nothing is stored, so every run meets the same project. */
function write(shop, route, body) {
  writes.push({ route, body });
  switch (route.replace(/\/\d+/, "/N")) {
    case "issues/N": {
      const issue = shop.issues.find((it) => route === `issues/${it.iid}`);
      const names = (labels) => String(labels ?? "").split(",").filter(Boolean);
      return { body: { ...issue, labels: [...names(body.labels ?? issue.labels), ...names(body.add_labels)] } };
    }
    case "merge_requests/N/discussions": {
      const { created_at, id, iid } = shop.mergeRequest;
      const note = {
        id: 77001, type: body.position ? "DiffNote" : "DiscussionNote", body: body.body, author: user(1), created_at,
        updated_at: created_at, system: false, noteable_id: id, noteable_type: "MergeRequest", noteable_iid: iid,
        project_id: shop.id, position: body.position, resolvable: true, resolved: false, confidential: false, internal: false,
      };
      return { status: 201, body: { id: sha("thread"), individual_note: false, notes: [note] } };
    }
    case "repository/commits": return { status: 201, body: { ...shop.commit, stats: { additions: 1, deletions: 1, total: 2 } } };
    case `repository/files/${shop.edit.path}`: return { body: { file_path: shop.edit.path, branch: body.branch } };
  }
}

function route(method, url, body) {
  if (url.pathname === "/api/graphql") return { body: answer(projects, body) };
  if (url.pathname in INSTANCE) return { body: INSTANCE[url.pathname] };
  const [, name, rest] = url.pathname.match(/^\/api\/v4\/projects\/([^/]+)\/(.+)/)?.map(decodeURIComponent) ?? [];
  const shop = projects.find((it) => it.path === name || String(it.id) === name);
  return shop && (["GET", "HEAD"].includes(method) ? read(shop, rest, url) : write(shop, rest, body));
}

function encoded({ status = 200, headers, body }, gzip) {
  const bytes = Buffer.from(typeof body === "string" ? body : JSON.stringify(body));
  const content = gzip ? gzipSync(bytes, { level: 1 }) : bytes;
  const type = typeof body === "string" ? "text/plain" : "application/json";
  const framing = { "content-type": type, "content-length": content.length, ...(gzip && { "content-encoding": "gzip" }) };
  return { status, headers: { ...headers, ...framing }, content };
}

const server = createServer({ keepAliveTimeout: 120_000 }, async (request, response) => {
  if (request.url === "/bench/writes") return response.end(JSON.stringify(writes.splice(0)));
  const gzip = /gzip/.test(request.headers["accept-encoding"]);
  const key = request.method === "GET" && `${gzip} ${request.url}`;
  let reply = sent.get(key);
  if (!reply) {
    const body = JSON.parse((await readText(request)) || "{}");
    const found = route(request.method, new URL(request.url, `http://${request.headers.host}`), body);
    if (!found) console.error(`The loopback GitLab has no ${request.method} ${request.url}`);
    reply = encoded(found ?? { status: 404, body: { message: "404 Not Found" } }, gzip);
    if (key) sent.set(key, reply);
  }
  response.writeHead(reply.status, reply.headers).end(reply.content);
});
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
process.stdin.on("end", () => process.exit()).resume();
