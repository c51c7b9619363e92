// Reads the sources, and requires the Chinese of every sentence that a page can show.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";

import { checkout } from "./programs.js";

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"`;

const sources = ["replays", "referee", "sim"].flatMap((top) =>
  readdirSync(join(checkout, top), { recursive: true })
    .filter((name) => /\.(js|cpp|h)$/.test(name))
    .map((name) => join(top, name)),
);
const isCatalogue = (path) => path.endsWith("/chinese.js");

/** By the name of their folder. */
const catalogues = new Map();
for (const path of sources.filter(isCatalogue))
  catalogues.set(
    path.split("/").at(-2),
    (await import(pathToFileURL(join(checkout, path)))).CHINESE,
  );

/** Without its lines of comment, and with C++'s adjacent literals joined. */
function codeOf(path) {
  return readFileSync(join(checkout, path), "utf8")
    .replace(/^\s*(\/\/|\/?\*[ *]).*$/gm, "")
    .replace(/"\n\s*"/g, "");
}

/** The literals in the first argument of each call, which may choose among several. */
function patternsIn(code, callee) {
  const argument = String.raw`(?:${STRING}|\([^()"]*\)|[^,()"])*`;
  return [...code.matchAll(new RegExp(String.raw`\b(?:${callee})\((${argument})`, "g"))]
    .flatMap(([, first]) => [...first.matchAll(new RegExp(`(= )?(${STRING})`, "g"))])
    .filter(([, compared]) => !compared)
    .map(([, , literal]) => JSON.parse(literal));
}

const holes = (text) => [...new Set(text.match(/\{\d\}/g))].sort();

describe("the Chinese", () => {
  test("is there for every sentence, in the shell, the run's page or the source's own folder", () => {
    const used = sources.flatMap((path) => {
      const folders = ["shell", "run", ...path.split("/")];
      return patternsIn(codeOf(path), path.endsWith(".js") ? "say|weave" : "phrase").map(
        (english) => ({ path, english, folders }),
      );
    });
    assert.ok(used.some(({ english }) => english === "Light or dark"));
    const missing = used
      .filter(({ english, folders }) => !folders.some((name) => catalogues.get(name)?.[english]))
      .map(({ path, english }) => `${path}: ${english}`);
    assert.deepEqual(missing, []);
  });

  test("has the values of its English, and is the same in every folder", () => {
    const seen = new Map();
    for (const [english, chinese] of [...catalogues.values()].flatMap(Object.entries)) {
      assert.deepEqual(holes(chinese), holes(english), english);
      assert.equal(chinese, seen.get(english) ?? chinese, `"${english}" needs a tail, as in |verb`);
      seen.set(english, chinese);
    }
  });

  test("has nothing that no source says", () => {
    const code = sources
      .filter((path) => !isCatalogue(path))
      .map(codeOf)
      .join("");
    const all = [...catalogues.values()].flatMap(Object.keys);
    assert.deepEqual(
      all.filter((english) => !code.includes(JSON.stringify(english))),
      [],
    );
  });
});
