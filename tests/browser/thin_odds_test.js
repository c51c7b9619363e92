import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { restoreOdds } from "../../replays/viewer/luzhanqi/thin_odds.js";
import { checkout } from "./programs.js";

test("thinned odds come back within their tolerance, with what is certain or ruled out exact", () => {
  const sample = JSON.parse(readFileSync(join(checkout, "tests/referee/view/thin_odds.json")));
  const game = { ...sample, ranks: Array(12).fill({}), plies: sample.plies.map(() => ({})) };
  restoreOdds(game);
  const [exact, shown] = [new Map(), new Map()];
  sample.plies.forEach(({ odds }, ply) => {
    for (const change of odds) exact.set(...change);
    for (const change of game.plies[ply].odds) shown.set(...change);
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
