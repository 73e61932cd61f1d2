// Runs the benchmark and prints its tables. docs/performance.md has the method and the options.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { exchange } from "./driver.mjs";
import { project } from "./gitlab/project.mjs";
import { JOBS } from "./jobs.mjs";
import * as measures from "./measures.mjs";
import { servers } from "./servers.mjs";

const { values: options, positionals: chosen } = parseArgs({
  options: { ours: { type: "string" }, reference: { type: "string" }, calls: { type: "boolean" } },
  allowPositionals: true,
});

const round = (value) => value.toLocaleString("en", value < 1000 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
const amount = (value, unit = "") => (value === undefined ? "none" : `${round(value)} ${unit}`.trim());
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

function heading(...cells) {
  console.log();
  row(...cells);
  console.log(`${"|---".repeat(cells.length)}|`);
}

/** One figure of each server, and the reference server's as a multiple of ours. */
function compare(name, values, unit, target, marks = []) {
  const ratio = values[1] / values[0];
  const verdict = target ? `${target}×, ${ratio >= target ? "met" : "**missed**"}` : "";
  row(name, ...values.map((value, index) => amount(value, unit) + (marks[index] ?? "")), `${round(ratio)}×`, verdict);
}

async function each(measure) {
  const results = [];
  for (const server of all) results.push(await measure(server));
  return (key) => results.map((result) => result[key]);
}

const TABLES = {
  async speed() {
    heading("Measure", ...all.map((server) => server.name), "Reference ÷ ours", "Target");
    const dynamic = await each((server) => measures.startUp(server, "dynamic"));
    compare("Spawn to `tools/list`, dynamic", dynamic("ms"), "ms", 50);
    const individual = await each((server) => measures.startUp(server, "individual"));
    compare(`The same, individual (${individual("tools").join(", ")} tools)`, individual("ms"), "ms", 30);
    compare("Resident memory after that, dynamic", dynamic("resident"), "MiB", 8);
    compare("The same, individual", individual("resident"), "MiB");
    const search = await each(measures.search);
    compare("The first search", search("first"), "ms", 20);
    compare("A search", search("ms"), "ms", 20);
    for (const transport of ["stdio", "HTTP"]) {
      const list = await each((server) => measures.list(server, gitlab, transport === "HTTP"));
      compare(`CPU for a 20-issue list, ${transport}`, list("cpu"), "ms", 5);
      compare(`Its latency over a bare call of ${amount(list("bare")[0], "ms")}`, list("added"), "ms");
    }
  },

  async tokens() {
    const tokens = await each((server) => measures.tokens(server, gitlab));
    const notes = [];
    const job = (name, attempts) => {
      compare(name, attempts.map((it) => it.tokens), "", undefined, attempts.map((it) => (it.unmet.length ? ", not done" : "")));
      attempts.forEach(({ unmet, calls }, index) => {
        if (unmet.length) notes.push(`${name}: ${all[index].name} did not ${unmet.join(" or ")}.`);
        if (unmet.length && index === 0) process.exitCode = 1;
        const line = (call) => `  ${call.tokens} ${call.name}${call.isError ? `: ${call.text.slice(0, 300)}` : ""}`;
        if (options.calls) notes.push(`${name}, ${all[index].name}:`, ...calls.map(line));
      });
    };
    heading("Tokens", ...all.map((server) => server.name), "Reference ÷ ours", "Target");
    for (const name of Object.keys(JOBS)) job(name, tokens("jobs").map((jobs) => jobs[name]));
    const totals = tokens("jobs").map((jobs) => Object.values(jobs).reduce((sum, job) => sum + job.tokens, 0));
    compare("**All four**", totals, "", 10);
    compare("All four, searching with the default `limit`", tokens("withDefaultLimit"));
    job("Diagnose, with the cause 20 lines from the end", tokens("shallow"));
    compare("Tool list and instructions, once a session", tokens("upFront"));
    console.log(`\n${notes.join("\n")}`);
  },

  async scale() {
    heading("Ours", "Time", "At 10×", "Growth", "Peak memory", "At 10×", "Growth");
    const large = project(10);
    for (const [name, job] of Object.entries(JOBS)) {
      const usual = await measures.cost(all[0], job, gitlab.shop, gitlab.takeWrites);
      const tenfold = await measures.cost(all[0], job, large, gitlab.takeWrites);
      const growth = (key, unit) => [amount(usual[key], unit), amount(tenfold[key], unit), `${round(tenfold[key] / usual[key])}×`];
      row(name, ...growth("ms", "ms"), ...growth("peak", "MiB"));
    }
  },
};

const unknown = chosen.find((name) => !Object.hasOwn(TABLES, name));
if (unknown) throw new Error(`There is no table "${unknown}". Choose from ${Object.keys(TABLES).join(", ")}.`);

const mock = spawn(process.execPath, [fileURLToPath(new URL("gitlab/serve.mjs", import.meta.url))], { stdio: ["pipe", "pipe", 2] });
const [url] = await once(createInterface(mock.stdout), "line");
const gitlab = { url, shop: project(1), takeWrites: async () => JSON.parse((await exchange(`${url}/bench/writes`)).body) };
const binary = (path) => path && resolve(path);
const all = servers(url, { ours: binary(options.ours), reference: binary(options.reference) });

console.log(`${cpus().length} cores of ${cpus()[0].model.trim()}, Node ${process.versions.node}`);
for (const name of chosen.length ? chosen : Object.keys(TABLES)) await TABLES[name]();
mock.stdin.end();
