import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";

import { button, open, press, text } from "./browser.js";
import { forfeitReplay, labelOn, pieceOn, plainPage } from "./games.js";
import { scratch, view } from "./programs.js";

/** All that is drawn at each ply, and then the card of each piece. */
function everythingDrawn(page) {
  return page.evaluate(() => {
    const plies = Array.from({ length: 12 }, () => {
      const drawn = document.querySelector(".game").outerHTML;
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      return drawn;
    });
    const cards = [...document.querySelectorAll("[data-piece]")].map((piece) => {
      piece.dispatchEvent(new MouseEvent("mouseover", { bubbles: true }));
      return document.querySelector(".odds").textContent;
    });
    return [...plies, ...cards];
  });
}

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

  test("draws the same whatever the enemy's secrets are", async (t) => {
    const replay = readFileSync(join(scratch, forfeitReplay()), "utf8");
    // Player 2's bomb on C3 and colonel on B4, which never move or fight, change places.
    const at = replay.lastIndexOf("(C3 B)");
    const other = (
      replay.slice(0, at) + replay.slice(at).replace("(C3 B)", "(C3 5)").replace("(B4 5)", "(B4 B)")
    ).replace("a secret", "another secret");
    const urls = [replay, other].map((content, index) => {
      writeFileSync(join(scratch, "twin.json"), content);
      return view("twin.json", "--analyse", "--nodes", 20, "-o", `twin-${index}.html`);
    });
    const drawn = async (url, seat) => everythingDrawn(await open(t, `${url}#ply=0&view=${seat}`));
    assert.deepEqual(await drawn(urls[0], 1), await drawn(urls[1], 1));
    assert.notDeepEqual(await drawn(urls[0], 2), await drawn(urls[1], 2));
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
  });
});
