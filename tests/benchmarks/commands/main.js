// Times every row, or those whose name matches PATTERN, and prints them with the worst gap first.
// Usage: [BASELINE=DIR] [SEED=N] node main.js [PATTERN]. scripts/benchmark builds all that it needs.
import { cpus } from "node:os";

import { closeBrowser } from "../../browser/browser.js";
import { commandRows } from "./command_rows.js";
import { SEED } from "./games.js";
import { pageRows } from "./page_rows.js";
import { serverRows } from "./server_rows.js";
import { Build, own, removeJobs } from "./shell.js";
import { table } from "./table.js";

// How a build says that it has no such command or option, and a shell that it has no such program.
const LACKING = [2, 127];

const baseline = process.env.BASELINE && new Build(process.env.BASELINE);

async function measureBaseline(row, size) {
  try {
    return baseline ? await row.measure(baseline, size) : undefined;
  } catch (error) {
    if (!LACKING.includes(error.status)) console.error(`The baseline failed: ${error.message}`);
    return undefined;
  }
}

async function measureJob(row, size) {
  const cost = await row.measure(own, size);
  const parts = await cost.limit();
  return { ...cost, size, parts, baseline: await measureBaseline(row, size) };
}

const pattern = new RegExp(process.argv[2] ?? "");
const rows = [...commandRows, ...serverRows, ...pageRows].filter(({ name }) => pattern.test(name));
if (rows.length === 0) {
  console.error(`No row matches ${pattern}.`);
  process.exit(2);
}

const results = [];
for (const [index, row] of rows.entries()) {
  console.error(`${index + 1}/${rows.length}, ${Math.round(process.uptime())} s in: ${row.name}`);
  try {
    const jobs = [];
    for (const size of row.sizes) jobs.push(await measureJob(row, size));
    results.push({ ...row, jobs });
  } catch (error) {
    console.error(`${row.name} failed: ${error.message}`);
    process.exitCode = 1;
  }
  removeJobs();
}
await closeBrowser();

const { kernels } = JSON.parse(own.output("referee bench --games 1 --nodes 1 --json"));
console.log(`${cpus().length} x ${cpus()[0].model}, ${kernels} kernels, SEED=${SEED}\n`);
console.log(table(results));
if (results.length < rows.length) console.error(`\n${rows.length - results.length} rows failed.`);
