// Runs the named *_test.js here, or all of them, in one process, so that they share one browser.
// Usage: [BROWSER=firefox] node [--test-name-pattern=WORDS] tests/browser/all.js [NAME...]
import { readdirSync } from "node:fs";
import { after } from "node:test";

import { closeBrowser } from "./browser.js";

after(closeBrowser);
const named = process.argv.slice(2).map((name) => `${name}_test.js`);
const all = readdirSync(new URL(".", import.meta.url)).filter((name) => name.endsWith("_test.js"));
const files = named.length > 0 ? named : all;
// One module imports them all, so that every test is known before the first ends and `after` runs.
const imports = files.map((name) => `import "${new URL(name, import.meta.url)}";`);
await import(`data:text/javascript,${encodeURIComponent(imports.join(""))}`);
