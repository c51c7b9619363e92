import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { assertFitsWidth, open, PHONE, press, text } from "./browser.js";
import { FIRST, play, scripted, SECOND } from "./games.js";
import { referee, view } from "./programs.js";

const MARKUP = "</script><img src=x onerror=alert(1)><!--<script>";
const NAMES = [MARKUP, `"'&amp;${"W".repeat(50)}`];
const NOISE = `${MARKUP}\\x1b[31m\\xff\\xe2\\x80\\xae${"x".repeat(300)}`;

async function assertNoMarkup(page) {
  assert.equal(await page.locator("img, body > div script").count(), 0);
  await assertFitsWidth(page);
}

describe("a player's text stays text", () => {
  test("in a game's page", async (t) => {
    const replay = play(
      "hostile",
      [FIRST[0], FIRST[1], `(C6 C7)|${NOISE}`, `(${MARKUP})|${NOISE}`],
      SECOND,
      NAMES,
    );
    const page = await open(t, view(replay), PHONE);
    assert.equal(await page.title(), NAMES.join(" against "));
    assert.equal(await text(page, "h1"), NAMES.join(" against "));
    assert.ok((await text(page, ".fault .bytes")).startsWith("(<"));
    await assertNoMarkup(page);
    await press(page, "ArrowLeft", "ArrowLeft");
    const shown = await text(page, ".stderr pre");
    assert.ok(shown.startsWith(`${MARKUP}\\x1b[31m`), shown);
    assert.doesNotMatch(shown, /[\p{Cc}\p{Bidi_Control}]/u);
    await assertNoMarkup(page);
  });

  test("in a run's page", async (t) => {
    const players = [scripted("noisy", [NOISE]), "builtin:random"];
    referee(
      "match",
      ...players,
      "--name",
      NAMES[0],
      "--name",
      NAMES[1],
      "--games",
      2,
      "--out",
      "run <b>",
    );
    const page = await open(t, view("run <b>"), PHONE);
    assert.ok((await page.getByLabel("Standings").innerText()).includes(MARKUP));
    await page.getByLabel("Player", { exact: true }).selectOption({ index: 1 });
    await assertNoMarkup(page);
    await page.getByLabel("Open game 1").click();
    assert.match(
      await text(page, ".fault code"),
      /^referee rerun 'run <b>' --game 1 --seat 1 'bash /,
    );
    await assertNoMarkup(page);
  });
});
