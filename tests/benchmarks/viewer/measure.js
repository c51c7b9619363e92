// What it takes `referee view` to make a page. It needs GNU `time`.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { run, scratch } from "../../browser/programs.js";

export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/** `source` is a replay or a run, and `data` the file that has its games. */
export function measureView(source, data = source) {
  const command = ["referee", "view", source, "--no-open"];
  const path = join(scratch, run("time", "-f", "%M %U %S", "-o", "cost", ...command).trim());
  const [peak, user, system] = readFileSync(join(scratch, "cost"), "utf8").split(" ").map(Number);
  const size = (file) => megabytes(statSync(file).size);
  return {
    url: pathToFileURL(path).href,
    figures:
      `replays ${size(join(scratch, data))}, page ${size(path)}, ` +
      `${(user + system).toFixed(1)} s of CPU, peak ${megabytes(peak * 1024)}`,
  };
}
