// Runs every *_test.js here in one process, so that they share one Chromium.
// Usage: node [--test-name-pattern=WORDS] tests/browser/all.js
import { readdirSync } from "node:fs";
import { after } from "node:test";

import { closeBrowser } from "./browser.js";

after(closeBrowser);
const files = readdirSync(new URL(".", import.meta.url)).filter((name) =>
  name.endsWith("_test.js"),
);
await Promise.all(files.map((name) => import(`./${name}`)));
