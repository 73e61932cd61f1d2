// The binary under the official SDK's client, cut off from the machine's own settings.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

/** Starts the server for the length of test `t`: on the GitLab at `url`, or else on its demo. */
export async function connect(t, { url, env = {}, capabilities = {} } = {}) {
  const home = mkdtempSync(join(tmpdir(), "gitlab-mcp-"));
  const gitlab = url ? { GITLAB_URL: url, GITLAB_TOKEN: "glpat-test-token" } : { GITLAB_URL: "http://127.0.0.1:9" };
  const client = new Client({ name: "checks", version: "1" }, { capabilities });
  const errors = [];
  client.onerror = (error) => errors.push(error);
  await client.connect(
    new StdioClientTransport({
      command: process.env.SERVER,
      args: url ? [] : ["--demo"],
      env: { HOME: home, ...gitlab, ...env },
      cwd: home,
      stderr: "ignore",
    }),
  );
  t.after(async () => {
    await client.close();
    rmSync(home, { recursive: true });
    assert.deepEqual(errors, []);
  });
  return client;
}

export function execute(client, action, params = {}, { confirm = false, ...options } = {}) {
  return client.callTool({ name: "gitlab_execute_action", arguments: { action, params, confirm } }, undefined, options);
}

/** A loopback GitLab for the length of test `t`. `answer(url, body)` gives each reply's JSON. */
export async function serve(t, answer) {
  const server = createServer(async (request, response) => {
    const sent = await text(request);
    // An upload wraps its GraphQL request in a form.
    const body = sent.match(/name="operations"\r\n\r\n(.*)/)?.[1] ?? sent;
    const reply = await answer(new URL(request.url, "http://127.0.0.1"), body ? JSON.parse(body) : undefined);
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(reply));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}
