// Runs the referee as a user would, in a scratch folder. PROGRAMS names its folder, if not bin/.
// TEST_PROGRAMS names that of the programs built under tests/.
import { execFileSync, spawn } from "node:child_process";
import { once as heard } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const checkout = fileURLToPath(new URL("../..", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "viewer-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const programs = resolve(process.env.PROGRAMS ?? join(checkout, "bin"));
export const testPrograms = resolve(
  process.env.TEST_PROGRAMS ?? join(checkout, "build/release/test-bin"),
);
const env = { ...process.env, PATH: `${programs}:${testPrograms}:${process.env.PATH}` };

/** Returns the standard output, and throws unless the status is 0. */
export function run(program, ...args) {
  return execFileSync(program, args.map(String), {
    cwd: scratch,
    env,
    encoding: "utf8",
    stdio: "pipe",
  });
}

export function referee(...args) {
  return run("referee", ...args);
}

/** Starts the referee, which gets Ctrl-C after the test `t`. */
export function begin(t, ...args) {
  const child = spawn("referee", args.map(String), { cwd: scratch, env, stdio: "pipe" });
  const ended = heard(child, "exit");
  // A test that fails may never come to its later hooks, but its signal aborts.
  t.signal.addEventListener("abort", () => child.kill("SIGINT"));
  t.after(() => child.kill("SIGINT") && ended);
  return child;
}

/** Serves a folder during the test `t`, and gives its address. */
export async function serve(t, ...args) {
  const server = begin(t, "serve", "--no-open", "--port", 0, ...args);
  for await (const line of server.stdout.iterator({ destroyOnReturn: false }))
    return String(line).trim();
  throw new Error("the server ended without giving its address");
}

/** Makes a page with `referee view`, and returns its URL. */
export function view(...args) {
  return pathToFileURL(resolve(scratch, referee("view", "--no-open", ...args).trim())).href;
}

/** A function that calls `make` the first time, and gives the same value ever after. */
export function once(make) {
  let value;
  return () => (value ??= make());
}
