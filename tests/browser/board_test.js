import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { open, press, step, text } from "./browser.js";
import { FIRST, forfeitPage, labelOn, pieceOn, plainPage, play, SECOND } from "./games.js";
import { referee, run, view } from "./programs.js";

/** The corners of the lines that a path element draws. */
async function corners(page, selector) {
  const path = await page.locator(selector).getAttribute("d");
  return path
    .split(/[ML]/)
    .slice(1)
    .map((point) => point.split(" ").map(Number));
}

describe("the board", () => {
  test("has the whole map and both armies", async (t) => {
    const page = await open(t, plainPage());
    const count = (selector) => page.locator(selector).count();
    assert.deepEqual(
      await Promise.all([".station", ".camp", ".headquarters", ".mountains", ".piece"].map(count)),
      [60, 10, 4, 2, 50],
    );
    assert.equal((await corners(page, ".railroads")).length, 2 * 35);
    assert.equal((await corners(page, ".roads")).length, 2 * (133 - 35));
    assert.equal(await pieceOn(page, "E7").textContent(), "9Field marshal");
  });

  test("draws a move along the railroad that it took", async (t) => {
    const page = await open(t, `${plainPage()}#ply=4`);
    const [from, corner, to] = await corners(page, ".trail .shaft");
    assert.ok(corner[0] > from[0] && corner[1] === from[1], "first along row 7");
    assert.ok(to[0] === corner[0] && to[1] > corner[1], "then down column C");
  });

  test("shows fights, the fallen and shown flags, also stepping back", async (t) => {
    const page = await open(t, `${plainPage()}#ply=10`);
    assert.match(await text(page, ".caption"), /both fall.*flag is shown on B1.*shown on D12/);
    assert.equal(await page.locator(".pennant").count(), 2);
    assert.deepEqual(await page.locator(".casualties").allTextContents(), [
      "fallen6719",
      "fallen6719",
    ]);
    assert.equal(await page.locator(".piece:visible").count(), 42);
    await press(page, "ArrowLeft", "ArrowLeft");
    assert.equal(await page.locator(".pennant").count(), 0);
    assert.equal(await page.locator(".duel").textContent(), "18");
    assert.equal(await page.locator(".duel .lost").textContent(), "1");
    assert.equal(await labelOn(page, "C7"), "player 1's field marshal");
  });
});

describe("the result", () => {
  test("is marked beside each player, but in a seat's view only at the end", async (t) => {
    const page = await open(t, `${plainPage()}#ply=3`);
    const marks = () => page.locator(".tray :is(strong, .outcome)").allTextContents();
    assert.deepEqual(await marks(), ["Bo", "Won", "Ada", "Lost"]);
    await press(page, "2");
    assert.deepEqual(await marks(), ["Ada", "Bo"]);
    await press(page, "End");
    assert.deepEqual(await marks(), ["Ada", "Lost", "Bo", "Won"]);
  });
});

describe("messages", () => {
  test("are exact, with the mover's standard error and its time", async (t) => {
    const page = await open(t, `${plainPage()}#ply=2`);
    assert.deepEqual(await page.locator(".messages pre").allTextContents(), [
      "( A6  A7 )",
      "E7 E6 2 win\n",
      "A6 A7 2 win\n",
      "a secret of the second\n",
    ]);
    assert.match(await text(page, ".clock"), /took [\d.]+ [µm]?s of 60 s$/);
    assert.equal(await page.locator(".times .limit").count(), 2);
  });

  test("of a seat add up to its transcript", async (t) => {
    const page = await open(t, `${forfeitPage()}#ply=0&view=2`);
    let heard = "";
    for (let ply = 0; ply <= 11; ply++) {
      heard += (await page.locator(".heard pre").allTextContents()).join("");
      await press(page, "ArrowRight");
    }
    assert.equal(heard, referee("transcript", "forfeit.json", "--seat", 2));
  });
});

describe("a forfeit", () => {
  test("opens at the attempt, explained, with a command that works", async (t) => {
    const page = await open(t, forfeitPage());
    assert.equal(await step(page), 11);
    assert.match(
      await text(page, ".fault"),
      /Ada \(player 1\) sent an illegal move at ply 11.*one link.*\(B6 B8\).*over the mountains/,
    );
    assert.equal(await page.locator(".arrow.attempt").count(), 1);
    const command = `${await text(page, ".fault code")}; echo "status $?"`;
    assert.match(run("sh", "-c", command), /^Ada .* illegal move at ply 11.*status 1\n$/s);
  });

  test("at the set-up draws the army that was sent", async (t) => {
    const wrong = FIRST[0].replace("(A1 L) (B1 F)", "(A1 F) (B1 L)");
    const page = await open(t, view(play("setups", [wrong], ["nonsense "])));
    assert.equal(await page.locator(".fault").count(), 2);
    assert.equal(await labelOn(page, "A1"), "player 1's flag");
    await press(page, "2");
    assert.equal(await page.locator(".piece:visible, .halo.refused").count(), 0);
    assert.doesNotMatch(await text(page, "body > div"), /A1 F/);
  });

  test("at player 2's set-up marks the squares at fault, in either's coordinates", async (t) => {
    const marked = async (page) => {
      const places = await page
        .locator(".halo.refused")
        .evaluateAll((all) => all.map((halo) => halo.style.transform));
      return page
        .locator(".piece")
        .evaluateAll(
          (all, places) =>
            all
              .filter((piece) => places.includes(piece.style.transform))
              .map((piece) => piece.getAttribute("aria-label")),
          places,
        );
    };
    const flagOutside = FIRST[0].replace("(A1 L) (B1 F)", "(A1 F) (B1 L)");
    const page = await open(t, view(play("flag-outside", FIRST, [flagOutside])));
    assert.deepEqual(await marked(page), ["E12: player 2's flag"]);
    assert.match(await text(page, ".caption"), /illegal at E12 \(A1 in its own coordinates\)/);
    assert.match(await text(page, ".fault"), /in player 2's own coordinates: the flag is on A1/);
    await press(page, "2");
    assert.deepEqual(await marked(page), ["A1: player 2's flag"]);

    await open(t, view(play("two-marshals", FIRST, [FIRST[0].replace("(A1 L)", "(A1 9)")])));
    assert.deepEqual(await marked(page), [
      "E12: player 2's field marshal",
      "E7: player 2's field marshal",
    ]);
  });

  test("from a square to itself is drawn without an error", async (t) => {
    const page = await open(t, view(play("still", [FIRST[0], "(A6 A6)"], SECOND)));
    assert.match(await text(page, ".caption"), /tries A6 to A6/);
  });
});
