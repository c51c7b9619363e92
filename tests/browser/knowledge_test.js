// The property of a seat's view: it is the same whatever the others' secrets and the later moves are.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";

import { open, press, text } from "./browser.js";
import { forfeitReplay, sample } from "./games.js";
import { referee, scratch, view } from "./programs.js";

// The means of seeking must know how long the game is.
const SEEKING = ".controls, .needle, .chart .limit, .chart .even, .viewpoints";

/** All that is drawn at each step up to `last`, and then the card of each piece. */
async function drawn(t, url, last, ignored = SEEKING) {
  const page = await open(t, url);
  return page
    .evaluate(
      ([last, ignored]) => {
        const steps = Array.from({ length: last + 1 }, (_, step) => {
          if (step > 0) dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
          const copy = document.querySelector(".game").cloneNode(true);
          for (const part of copy.querySelectorAll(ignored)) part.remove();
          for (const plot of copy.querySelectorAll(".chart svg")) plot.removeAttribute("viewBox");
          return copy.outerHTML.split(/(?=<)/);
        });
        const cards = [...document.querySelectorAll("[data-piece]")].map((piece) => {
          piece.dispatchEvent(new PointerEvent("pointermove", { bubbles: true }));
          return document.querySelector(".odds").textContent;
        });
        return JSON.stringify([...steps, cards]);
      },
      [last, ignored],
    )
    .then(JSON.parse);
}

function assertSame(steps, others) {
  steps.forEach((parts, step) => assert.deepEqual(parts, others[step], `step ${step}`));
}

/** The game up to `plies` and then a resignation, with the opponent's untouched officers rotated. */
function twinOf(replay, seat, plies) {
  const twin = structuredClone(replay);
  twin.moves.length = plies;
  const turned = (square) => `${"EDCBA"["ABCDE".indexOf(square[0])]}${13 - square.slice(1)}`;
  const touched = twin.moves.flatMap(([move], index) =>
    move.split(" ").map((square) => (index % 2 === seat - 1 ? turned(square) : square)),
  );
  const opponent = twin.players[2 - seat];
  const idle = [...opponent.setup.matchAll(/\((\w+) ([2-8])\)/g)].filter(
    ([, square]) => !touched.includes(square),
  );
  idle.forEach(([entry, square], index) => {
    opponent.setup = opponent.setup.replace(
      entry,
      `(${square} ${idle[(index + 1) % idle.length][2]})`,
    );
  });
  assert.notEqual(opponent.setup, replay.players[2 - seat].setup);
  for (let index = 2 - seat; index < plies; index += 2)
    twin.moves[index].splice(2, 2, 1, { stderr: "a secret\n" });
  const mover = 1 + (plies % 2);
  const fault = {
    seat: mover,
    reason: "resignation",
    rule: "a player may resign, and loses",
    received: "forfeit",
    microseconds: 1,
    stderr: "",
  };
  twin.verdict = { winner: 3 - mover, reason: "resignation", plies, faults: [fault] };
  return twin;
}

describe("a seat's view is the same whatever is hidden and whatever comes later", () => {
  const games = [
    { replay: () => sample("engine-duel"), seat: 2, plies: 13, options: [] },
    { replay: () => sample("flag-rush"), seat: 1, plies: 8, options: ["--analyse", "--nodes", 10] },
    { replay: forfeitReplay, seat: 2, plies: 7, options: ["--analyse", "--nodes", 10] },
  ];
  for (const [index, { replay, seat, plies, options }] of games.entries()) {
    test(`in Luzhanqi, game ${index + 1}`, async (t) => {
      const game = JSON.parse(readFileSync(join(scratch, replay()), "utf8"));
      writeFileSync(join(scratch, "twin.json"), JSON.stringify(twinOf(game, seat, plies)));
      const whole = view(replay(), ...options, "-o", "whole.html");
      const twin = view("twin.json", ...options, ...(index === 2 ? ["--only-seat", seat] : []));
      const seen = (url, by) => drawn(t, `${url}#ply=0&view=${by}`, plies);
      assertSame(await seen(whole, seat), await seen(twin, seat));
      if (index === 0) assert.notDeepEqual(await seen(whole, 3 - seat), await seen(twin, 3 - seat));
    });
  }

  test("in a castle, where a page of that seat alone draws the same", async (t) => {
    const team = [
      "builtin:dfs",
      "builtin:random",
      "--size",
      "2x3x3",
      "--twisted",
      "--one-way",
      "--seed",
      3,
    ];
    referee("castle", ...team, "--max-rounds", 60, "--replay", "longer.json");
    referee("castle", ...team, "--max-rounds", 9, "--replay", "shorter.json");
    // The two were played apart, so their times differ.
    const seen = (url) => drawn(t, `${url}#turn=0&view=1`, 16, `${SEEKING}, .time, .clock, .times`);
    assertSame(await seen(view("longer.json")), await seen(view("shorter.json", "--only-seat", 1)));
  });
});

describe("a page of one seat", () => {
  test("opens at the verdict, and has no other viewpoint", async (t) => {
    const page = await open(t, `${view(forfeitReplay(), "--only-seat", 2)}#view=1`);
    assert.match(page.url(), /forfeit-seat-2\.html#view=2&ply=11$/);
    assert.match(await text(page, ".result"), /^Bo \(player 2\) wins/);
    await press(page, "0", "v");
    assert.equal(await text(page, ".viewpoints [aria-pressed=true]"), "Player 2");
    assert.equal(await page.locator(".viewpoints button, .arrow.attempt").count(), 1);
    assert.doesNotMatch(await page.content(), /B6 B8|over the mountains|forfeit\.json/);
  });
});
