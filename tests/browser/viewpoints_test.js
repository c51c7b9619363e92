import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { button, open, press, text } from "./browser.js";
import { labelOn, pieceOn, plainPage } from "./games.js";

/** The odds card's rows, as [name, percentage]. */
async function oddsOn(page, square) {
  await pieceOn(page, square).hover();
  const rows = await page.locator(".odds li").allTextContents();
  return rows
    .map((row) => row.match(/^.(\D+?)[<>]?(\d+)%$/))
    .map(([, name, percent]) => [name, Number(percent)]);
}

describe("a seat's viewpoint", () => {
  test("hides the enemy's ranks, and uses the seat's own coordinates", async (t) => {
    const page = await open(t, plainPage());
    await button(page, "Player 2").click();
    assert.deepEqual(await page.locator(".piece.seat-1").allTextContents(), Array(25).fill("?"));
    assert.equal(await labelOn(page, "B1"), "player 2's flag");
    const [own, far] = await Promise.all(
      ["A1", "E12"].map((square) => pieceOn(page, square).boundingBox()),
    );
    assert.ok(own.y > far.y && own.x < far.x, "its A1 is at the bottom left");
    await press(page, "ArrowRight", "ArrowRight");
    assert.match(await text(page, ".step.current"), /A6 × A7 9 beats \?/);
    assert.match(await text(page, ".said"), /\( A6 A7 \)/);
  });

  test("shows what the seat has worked out, from then on", async (t) => {
    const page = await open(t, `${plainPage()}#ply=3&view=1`);
    assert.equal(await labelOn(page, "B7"), "player 2's hidden piece");
    await press(page, "ArrowRight");
    assert.equal(await labelOn(page, "C6"), "player 2's engineer");
    assert.equal(await labelOn(page, "D12"), "player 2's hidden piece");
    await press(page, "End");
    assert.equal(await labelOn(page, "D12"), "player 2's flag");
  });

  test("gives the ranks that a piece could be, and their odds", async (t) => {
    const page = await open(t, `${plainPage()}#ply=2&view=1`);
    const odds = await oddsOn(page, "E6");
    assert.deepEqual(
      odds.map(([name]) => name),
      ["Field marshal", "General", "Major general"],
      "it beat a brigadier",
    );
    assert.ok(Math.abs(odds.reduce((sum, [, percent]) => sum + percent, 0) - 100) <= 2);
    assert.equal((await oddsOn(page, "B12")).length, 12);
    assert.equal((await oddsOn(page, "D7")).length, 9, "no flag, landmine or bomb starts in front");
    await page.mouse.move(0, 0);
    assert.ok(await page.getByRole("tooltip").isHidden());
    await pieceOn(page, "E6").focus();
    assert.match(await text(page, ".odds"), /Hidden piece, on E6/);
    await press(page, "Escape");
    assert.ok(await page.getByRole("tooltip").isHidden());
  });
});
