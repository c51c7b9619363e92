// Runs every *_test.js here in one process, so that they share one browser.
// Usage: [BROWSER=firefox] node [--test-name-pattern=WORDS] tests/browser/all.js
import { readdirSync } from "node:fs";
import { after } from "node:test";

import { closeBrowser } from "./browser.js";

after(closeBrowser);
const files = readdirSync(new URL(".", import.meta.url)).filter((name) =>
  name.endsWith("_test.js"),
);
// One module imports them all, so that every test is known before the first ends and `after` runs.
const imports = files.map((name) => `import "${new URL(name, import.meta.url)}";`);
await import(`data:text/javascript,${encodeURIComponent(imports.join(""))}`);
