import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { describe, test } from "node:test";

import { button, open, press, step, text } from "./browser.js";
import { plainPage, plainReplay } from "./games.js";
import { view } from "./programs.js";

const analysed = (name) => view(plainReplay(), "--analyse", "--nodes", 20, "-o", name);

describe("analysis", () => {
  test("is offered where it is absent", async (t) => {
    const page = await open(t, plainPage());
    assert.match(await text(page, ".invitation"), /--analyse/);
    assert.equal(await page.locator(".arrow.advice").count(), 0);
  });

  test("gives each seat its own graph and arrows", async (t) => {
    const page = await open(t, analysed("analysed.html"));
    assert.equal(await page.locator(".chance").count(), 2);
    assert.equal(await page.locator(".arrow.advice.first").count(), 1);
    assert.match(await text(page, ".choice .played"), /^A6 – A7 played.* \d+%$/);
    await press(page, "2");
    assert.equal(await page.locator(".chance").count(), 1);
    assert.equal(await page.locator(".arrow.advice").count(), 0);
    await press(page, "ArrowRight");
    assert.equal(await page.locator(".arrow.advice.first").count(), 1);
  });

  test("leads from a mistake to what the player knew before it", async (t) => {
    // Which moves the engine dislikes is its own affair, so the page is given one verdict to show.
    const url = new URL(analysed("mistake.html"));
    const page = await open(t, url.href);
    const before = await page.locator("#game").textContent();
    const game = JSON.parse(before);
    game.analysis.mistakes = [8];
    game.plies[8].advice = {
      chance: 61,
      best: [{ path: [27, 22], value: 61 }],
      played: 20,
      judgement: { mark: "??", name: "Blunder" },
    };
    writeFileSync(
      url,
      readFileSync(url, "utf8").replace(before, () => JSON.stringify(game)),
    );
    await page.reload();

    assert.equal(await text(page, ".mistakes button"), "2 Ply 8 C6 – B6 ?? 61% → 20%");
    await page.locator(".mistakes button").click();
    assert.equal(await step(page), 7);
    assert.equal(await button(page, "Player 2").getAttribute("aria-pressed"), "true");
    assert.equal(await page.locator(".arrow.mistake").count(), 1);
    await press(page, "ArrowRight");
    assert.match(await text(page, ".caption"), /Blunder: C7 to C8 was better/);
    await button(page, "Blunder at ply 8").click();
    assert.equal(await step(page), 7);
  });
});
