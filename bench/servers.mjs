// The servers under test: how each is installed, and how it is started against the loopback GitLab.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { freePort, start } from "./driver.mjs";
import * as routes from "./routes.mjs";

const REFERENCE = "jmrplens-gitlab-mcp-server==3.3.0";
export const TOKEN = "glpat-benchmark-not-a-secret";
const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const run = (program, ...args) => execFileSync(program, args, { cwd: inProject(""), stdio: ["ignore", 2, 2] });

function buildOurs() {
  run("cargo", "build", "--release", "--locked", "--target-dir", "target");
  return inProject("target/release/gitlab-mcp-server");
}

/** The wheel's own binary, not its Python launcher. */
function installReference() {
  const binary = inProject("target/bench/reference/bin/gitlab-mcp-server");
  if (!existsSync(binary)) {
    run("python3", "-m", "venv", "target/bench/reference");
    run("target/bench/reference/bin/pip", "install", "--quiet", "--disable-pip-version-check", REFERENCE);
  }
  return binary;
}

/** Ours takes the reference server's settings. Neither checks for updates. */
const alike = (binary) => (url, { surface = "dynamic", port }) => ({
  command: [binary, ...(port ? ["--http", `--http-addr=127.0.0.1:${port}`, `--gitlab-url=${url}`, "--rate-limit-rps=0"] : [])],
  env: { GITLAB_URL: url, GITLAB_MCP_TOOL_SURFACE: surface, ...(!port && { GITLAB_TOKEN: TOKEN }) },
});

/** It has one tool for each action, so `individual` means all toolsets, and anything else its default ones. */
const zereight = (url, { surface, port, jobs }) => ({
  command: [process.execPath, inProject("bench/node_modules/@zereight/mcp-gitlab/build/index.js")],
  env: {
    GITLAB_API_URL: `${url}/api/v4`,
    GITLAB_DISABLE_VERSION_CHECK: "true",
    ...(surface === "individual" && { GITLAB_TOOLSETS: "all" }),
    ...(jobs && { GITLAB_TOOLS: "execute_graphql,list_pipeline_jobs,get_pipeline_job_output" }),
    ...(port
      ? { STREAMABLE_HTTP: "true", REMOTE_AUTHORIZATION: "true", HOST: "127.0.0.1", PORT: port, MAX_REQUESTS_PER_MINUTE: 1000 }
      : { GITLAB_PERSONAL_ACCESS_TOKEN: TOKEN }),
  },
});

export function servers(url, given) {
  // Each server falls back to gitlab.com when its URL is empty.
  if (!/^http:\/\/127\.0\.0\.1:\d+$/.test(url)) throw new Error(`"${url}" is not the loopback GitLab`);
  // An empty home keeps the user's own settings, logins and git remote out.
  const home = inProject("target/bench/home");
  mkdirSync(home, { recursive: true });
  const server = (name, launch, route) => ({
    name,
    route,
    async start({ http, ...options } = {}) {
      const port = http && (await freePort());
      const { command, env } = launch(url, { ...options, port });
      return start({ command, env: { HOME: home, ...env }, cwd: home, port, token: TOKEN });
    },
  });
  return [
    server("Ours", alike(given.ours ?? buildOurs()), routes.ours),
    server("Reference", alike(given.reference ?? installReference()), routes.reference),
    server("zereight", zereight, routes.zereight),
  ];
}
