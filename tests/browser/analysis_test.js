import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { button, open, press, step, text } from "./browser.js";
import { analysedPage, plainPage, plainReplay } from "./games.js";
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
    assert.equal(await page.locator(".arrow.advice").count(), 0);
    await press(page, "ArrowRight");
    assert.equal(await page.locator(".chance").count(), 1);
    assert.equal(await page.locator(".arrow.advice.first").count(), 1);
  });

  test("leads from a mistake to what the player knew before it, by a double click too", async (t) => {
    const page = await open(t, analysedPage());
    const rows = page.locator(".mistakes button");
    const listed = await rows.allInnerTexts();
    const mistakes = listed.map((row) =>
      row
        .match(/^(\d)\s+Ply (\d+)/)
        .slice(1)
        .map(Number),
    );
    assert.equal(new Set(mistakes.map(([seat]) => seat)).size, 2);
    for (const [index, [seat, ply]] of [...mistakes.entries()].slice(0, 4)) {
      await press(page, "0");
      await rows.nth(index).scrollIntoViewIfNeeded();
      const { x, y } = await rows.nth(index).boundingBox();
      await page.mouse.dblclick(x + 90, y + 10);
      assert.equal(await step(page), ply - 1);
      assert.equal(await text(page, ".viewpoints [aria-pressed=true]"), `Player ${seat}`);
      assert.equal(await rows.count(), listed.length, "the list stays as it was");
    }
    assert.equal(await page.locator(".arrow.mistake").count(), 1);
    await press(page, "ArrowRight");
    assert.match(
      await text(page, ".caption"),
      /(Blunder|Mistake|Inaccuracy): \w+ to \w+ was better/,
    );
    await page
      .getByRole("button", { name: new RegExp(`at ply ${mistakes[0][1]}$`) })
      .press("Enter");
    assert.equal(await step(page), mistakes[0][1] - 1);
  });

  test("lists a seat's later mistakes only when asked, and then by keyboard too", async (t) => {
    const page = await open(t, `${analysedPage()}#ply=0&view=1`);
    assert.equal(await page.locator(".mistakes [data-step], .chart .dot").count(), 0);
    await button(page, "Review the whole game").press("Enter");
    const first = await page.locator(".mistakes button").first().getAttribute("data-step");
    await press(page, "Enter");
    assert.equal(await step(page), Number(first));
    assert.equal(await page.locator(".mistakes .seat-2").count(), 0);
  });
});
