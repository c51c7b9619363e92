// The games that a run's page holds, once restored, against each one's own page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { inflateSync } from "node:zlib";

import { restoreMoves } from "../../replays/viewer/luzhanqi/packed_moves.js";
import { restoreOdds } from "../../replays/viewer/luzhanqi/packed_odds.js";
import { FIRST, scripted, SECOND } from "./games.js";
import { checkout, referee, view } from "./programs.js";

/** The attribute and the data of each element of a page that has any. */
function dataOf(...args) {
  const page = readFileSync(new URL(view(...args)), "utf8");
  const elements = page.matchAll(/<script type="application\/(json|zlib)" ([^>]*)>([^<]*)/g);
  return [...elements].map(([, type, attribute, text]) => [
    attribute,
    JSON.parse(type === "json" ? text : inflateSync(Buffer.from(text, "base64"))),
  ]);
}

/** The first few games of a run, each as its page holds it and as it is alone. */
function* heldAndAlone(run) {
  const [attribute, columns] = dataOf(run)[1];
  for (const [place, number] of attribute.match(/\d+/g).slice(0, 2).entries()) {
    const members = Object.entries(columns).map(([key, all]) => [key, all[place]]);
    const held = Object.fromEntries(members.filter(([, value]) => value !== null));
    restoreMoves(held);
    restoreOdds(held);
    yield [held, dataOf(run, "--game", number)[0][1]];
  }
}

describe("a packed game", () => {
  test("has all that it has alone, in any dialect, and up to a forfeit", () => {
    const options = ["--seed-players", "--time/move", "60s", "--startup", "60s"];
    for (const [run, ...players] of [
      ["dialects", "cs5500:sparring rusher --cs5500", "ccgc:sparring greedy --ccgc"],
      ["forfeits", scripted("first", FIRST), scripted("second", SECOND)],
    ]) {
      referee("match", ...players, "--games", 2, "--seed", 1, ...options, "--out", run);
      const games = [...heldAndAlone(run)];
      assert.ok(games.some(([held]) => held.plies.length > 10));
      for (const [held, alone] of games) {
        assert.deepEqual([held.plies, held.steps], [alone.plies, alone.steps]);
      }
    }
  });

  test("has odds within their tolerance, with what is certain or ruled out exact", () => {
    const sample = JSON.parse(readFileSync(join(checkout, "tests/referee/view/packed_odds.json")));
    const game = {
      ...sample,
      odds_tolerance: sample.tolerance,
      ranks: Array(12).fill({}),
      plies: sample.plies.map(() => ({})),
    };
    restoreOdds(game);
    const [exact, shown] = [new Map(), new Map()];
    sample.plies.forEach(({ odds }, ply) => {
      for (const change of odds) exact.set(...change);
      for (const change of game.plies[ply].odds ?? []) shown.set(...change);
      for (const [piece, percents] of exact) {
        percents.forEach((percent, rank) => {
          const restored = shown.get(piece)[rank];
          assert.ok(Math.abs(restored - percent) <= sample.tolerance, `ply ${ply}, piece ${piece}`);
          assert.deepEqual([restored === 0, restored === 100], [percent === 0, percent === 100]);
        });
      }
    });
    assert.ok([...exact.values()].flat().includes(100));
  });
});
