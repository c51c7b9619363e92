// What it takes `referee view` to make a page.
import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { scratch } from "../../browser/programs.js";
import { own, word } from "../commands/shell.js";

export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/** `source` is a replay or a run, and `data` the file that has its games. */
export function measureView(source, data = source) {
  const { cpu, peak } = own.time(`referee view ${word(source)} --no-open -o page.html`, scratch);
  const size = (file) => megabytes(statSync(join(scratch, file)).size);
  return {
    url: pathToFileURL(join(scratch, "page.html")).href,
    figures:
      `replays ${size(data)}, page ${size("page.html")}, ` +
      `${cpu.toFixed(1)} s of CPU, peak ${megabytes(peak)}`,
  };
}
