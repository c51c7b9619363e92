import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";

import { open, press, text } from "./browser.js";
import { run, scratch } from "./programs.js";

const TAKES_ONE = "while read -r stones; do echo 1; done";

describe("the text stage", () => {
  test("shows the board of each step of a game that has no drawing", async (t) => {
    const options = ["--seed", 0, "--time/move", "60s", "--replay", "nim.json"];
    run("nim-referee", "nim", TAKES_ONE, TAKES_ONE, ...options);
    run("nim-referee", "view", "nim.json", "--no-open");
    const page = await open(t, `${pathToFileURL(join(scratch, "nim.html")).href}#ply=0`);
    assert.match(await text(page, ".stage pre"), /\[o{10}\]/);
    await press(page, "ArrowRight");
    assert.match(await text(page, ".stage pre"), /\[o{9}\]/);
  });
});
