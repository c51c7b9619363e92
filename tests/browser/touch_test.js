// Game pages on a screen 320 pixels wide, by touch.
import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { assertFitsFingers, button, open, PHONE, step } from "./browser.js";
import { analysedPage, castlePage, forfeitPage, pieceOn } from "./games.js";

/** Whether all of it is on the screen, above the controls. */
async function isInSight(page, selector) {
  const [box, controls] = [
    await page.locator(selector).boundingBox(),
    await page.locator(".controls").boundingBox(),
  ];
  return box.y >= -1 && box.y + box.height <= controls.y;
}

describe("on a phone", () => {
  test("a tap opens the odds, and one on the card, the piece or the page closes them", async (t) => {
    const page = await open(t, `${forfeitPage()}#ply=0&view=1`, PHONE);
    await button(page, "Forward").tap();
    assert.equal(await step(page), 1);
    const card = page.locator(".odds");
    for (const closer of [card, pieceOn(page, "C7"), page.locator("h1")]) {
      await pieceOn(page, "C7").tap();
      const { x, width } = await card.boundingBox();
      assert.ok(x >= 0 && x + width <= PHONE.viewport.width);
      await closer.tap();
      assert.ok(await card.isHidden());
    }
    assert.equal(await step(page), 1);
  });

  test("a tap on a mistake, a forfeit or the frog's pick-up brings the board into sight", async (t) => {
    for (const [url, control, board] of [
      [`${analysedPage()}#ply=999`, ".mistakes button", ".board"],
      [`${analysedPage()}#ply=999`, ".chart .dot", ".board"],
      [`${castlePage()}#turn=0`, ".frog-turns button", ".castle > svg"],
      [`${forfeitPage()}#ply=0`, ".fault header button", ".board"],
    ]) {
      const page = await open(t, url, PHONE);
      const before = await step(page);
      await page.locator(control).last().tap();
      assert.notEqual(await step(page), before, control);
      assert.ok(await isInSight(page, board), control);
    }
  });

  test("nothing scrolls sideways, and every control fits a finger", async (t) => {
    for (const url of [`${analysedPage()}#ply=999`, forfeitPage(), `${castlePage()}#turn=999`])
      await assertFitsFingers(await open(t, url, PHONE));
  });
});
