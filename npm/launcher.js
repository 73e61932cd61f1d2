#!/usr/bin/env node
// Runs the native program from this platform's package, and passes on its stdio, signals and exit code.
"use strict";

const { spawn } = require("node:child_process");
const { constants } = require("node:os");
const { name, optionalDependencies } = require("./package.json");

const platform = `${process.platform}-${process.arch}`;
const windows = process.platform === "win32";

function fail(message) {
  console.error(`gitlab-mcp-server: ${message}`);
  process.exit(1);
}

function program() {
  const own = `${name}-${platform}`;
  if (!(own in optionalDependencies)) fail(`there is no build for ${platform}. Build it from source with cargo.`);
  try {
    return require.resolve(`${own}/gitlab-mcp-server${windows ? ".exe" : ""}`);
  } catch {
    fail(`${own} is not installed. Install again with optional dependencies; on Linux it needs glibc.`);
  }
}

const child = spawn(program(), process.argv.slice(2), { stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  // A Windows console signals the child itself, and kill() there would end it with no time to finish.
  process.on(signal, () => windows || child.kill(signal));
}
child.on("error", (error) => fail(`the program could not be started: ${error.message}`));
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
