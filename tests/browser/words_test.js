// Reads the sources, and requires the Chinese of every sentence that a page can show.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";

import { translateRecorded } from "../../replays/viewer/shell/recorded.js";
import { IS_FIREFOX } from "./browser.js";
import { FIRST, play, scripted } from "./games.js";
import { checkout, referee, scratch } from "./programs.js";

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"`;

const sources = ["replays", "referee", "sim"].flatMap((top) =>
  readdirSync(join(checkout, top), { recursive: true })
    .filter((name) => /\.(js|cpp|h)$/.test(name))
    .map((name) => join(top, name)),
);
const isCatalogue = (path) => path.endsWith("/chinese.js");

/** By the name of their folder. */
const modules = new Map();
for (const path of sources.filter(isCatalogue))
  modules.set(path.split("/").at(-2), await import(pathToFileURL(join(checkout, path))));
const catalogues = new Map([...modules].map(([name, { CHINESE }]) => [name, CHINESE]));

/** Those of the sentences from a game's replays that its page cannot translate. */
function untranslatable(game, sentences) {
  const [shell, own] = [modules.get("shell"), modules.get(game)];
  const catalogue = new Map(Object.entries({ ...shell.CHINESE, ...own.CHINESE }));
  const templates = { ...shell.RECORDED, ...own.RECORDED };
  return sentences.filter((english) => !translateRecorded(english, templates, catalogue));
}

const replayIn = (name) => JSON.parse(readFileSync(join(scratch, name), "utf8"));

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

describe("the Chinese", { skip: IS_FIREFOX && "it needs no browser" }, () => {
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

  test("is there for the name of every rank, judgement, fate, species, item, verb and direction", () => {
    const names = (path, table) => {
      const lists = [...codeOf(path).matchAll(table)].map(([, list]) => list).join();
      const found = [...lists.matchAll(/"([A-Za-z][^"]*)"/g)].map(([, name]) => name);
      assert.ok(found.length >= 3, path);
      return found;
    };
    const ranks = names("sim/luzhanqi/rank.h", /\{(\s*"flag"[^}]*)/g);
    const judgements = names("referee/luzhanqi/view/analysis.cpp", /Judgement\{([^}]*)/g);
    assert.deepEqual(untranslatable("luzhanqi", [...ranks, ...judgements]), []);
    const castle = ["game", "messages", "vocabulary"].flatMap((file) =>
      names(`sim/castle/${file}.h`, /kNames<\w+> =([^;]*)/g),
    );
    assert.deepEqual(untranslatable("castle", castle), []);
  });

  test("is there for the rules that real players break", () => {
    const [setup] = FIRST[0].split("|");
    const setups = [
      ["(A1 L)", "(A7 L)"],
      ["(A1 L)", "(B3 L)"],
      ["(A1 L)", "(B1 L)"],
      ["(A1 L)", "(A1 F)"],
      ["(A1 L)", "(A1 9)"],
      ["(A6 9)", "(A6 L)"],
      ["(A6 9)", "(A6 B)"],
      ["(A1 L)", "(Z1 L)"],
      ["(A1 L)", "(A1 X)"],
      ["(A1 L)", "(A1)"],
    ].map(([right, wrong]) => [setup.replace(right, wrong)]);
    const starts = [...setups, ["(A6 A7)"], ["NAME me\\n"], ["((("], ["\\xff"]];
    const moves = [
      "(B1 B2)",
      "(B3 B4)",
      "(A7 A6)",
      "(A1 A2)",
      "(A6 B6)",
      "(A6)",
      "a6-a7\\n",
      setup,
    ];
    const games = [
      ...starts.slice(starts.length / 2).map((second, index) => [starts[index], second]),
      ...moves.map((move) => [[setup, move], [setup]]),
    ];
    const faults = games.flatMap((scripts) => replayIn(play("rule", ...scripts)).verdict.faults);
    referee("play", "cat >/dev/null #", "true", "--startup", "50ms", "--replay", "rule.json");
    referee(
      "play",
      scripted("mute", [setup, ""]),
      "builtin:random",
      "--time/move",
      "1ms",
      "--startup",
      "60s",
      "--replay",
      "late.json",
    );
    faults.push(...["rule.json", "late.json"].flatMap((name) => replayIn(name).verdict.faults));
    const rules = [...new Set(faults.map(({ rule }) => rule))];
    assert.ok(rules.length >= 23, rules.join("\n"));
    assert.deepEqual(untranslatable("luzhanqi", rules), []);
  });

  test("is there for the causes for which real castle players are ignored or removed", () => {
    const messages = [
      "<drop/>",
      "<stop/>",
      "<write>a</write>",
      "<grasp><frog/></grasp>",
      "<exit>back</exit>",
      "<jump/>",
      "<drop>it</drop>",
      "<grasp/>",
      "<a></b>",
      "<!-- -->",
      "hello<",
    ];
    const team = [...messages.map((message) => `echo '${message}${message}'`), "exit 0"];
    referee(
      "castle",
      ...team,
      "--size",
      "1x3x3",
      "--seed",
      1,
      "--startup",
      "60s",
      "--time/move",
      "60s",
      "--replay",
      "causes.json",
    );
    const causes = [
      ...new Set(
        readFileSync(join(scratch, "causes.json"), "utf8").match(/(?<="fault":)"(?:[^"\\]|\\.)*"/g),
      ),
    ].map((cause) => JSON.parse(cause));
    assert.ok(causes.length >= 11, causes.join("\n"));
    assert.deepEqual(untranslatable("castle", causes), []);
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
