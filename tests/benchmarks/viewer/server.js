// `referee serve` on a free port, and what its answers cost it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";

import { Failure } from "../commands/shell.js";

const processFile = (id, file) => readFileSync(`/proc/${id}/${file}`, "utf8");
export const peakOf = (id) => 1024 * processFile(id, "status").match(/VmHWM:\s*(\d+)/)[1];

/** Serves `folder` with `build` while `use(server)` lasts, and gives its result. */
export async function serving(build, folder, use) {
  const options = { cwd: folder, env: build.env, stdio: ["ignore", "pipe", "ignore"] };
  const child = spawn("referee", ["serve", "--no-open", "--port", "0"], options);
  const ended = once(child, "exit");
  const [first] = await Promise.race([once(child.stdout, "data"), ended]);
  if (child.exitCode !== null) throw new Failure("referee serve", child.exitCode, "");
  try {
    return await use({
      ask: (target, data) => ask(String(first).trim() + target, data),
      peak: () => peakOf(child.pid),
      cpu: () => cpuOf(child.pid),
    });
  } finally {
    child.kill("SIGINT");
    await ended;
  }
}

/** The text of the answer. `data` makes it a POST. */
export async function ask(url, data) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(
    url,
    data && { method: "POST", headers, body: JSON.stringify(data) },
  );
  const body = await response.text();
  if (!response.ok) throw new Error(`${url}: ${body}`);
  return body;
}

/** In seconds. */
function cpuOf(id) {
  const TICKS_A_SECOND = 100;
  const [user, system] = processFile(id, "stat").split(" ").slice(13, 15).map(Number);
  return (user + system) / TICKS_A_SECOND;
}
