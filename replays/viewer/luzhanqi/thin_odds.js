// Restores the odds of a game that a large run's page holds: see referee/luzhanqi/view/thin_odds.cpp.

/** @import { Luzhanqi } from "viewer/luzhanqi/model.js" */

const [NEXT_PIECE, RULED_OUT, SAME_LEVEL] = [..."(!O"].map((mark) => mark.charCodeAt(0));

/** @param {number[]} levels */
function oddsOf(levels) {
  const total = levels.reduce((sum, level) => sum + level ** 2, 0);
  return levels.map((level) => {
    const percent = (100 * level ** 2) / total;
    return percent % 100 === 0 ? percent : Math.max(0.1, Math.min(Math.round(percent), 99.9));
  });
}

/** @param {Luzhanqi & { odds_pieces?: string, odds_levels?: string }} game */
export function restoreOdds({ plies, ranks, odds_pieces: pieces, odds_levels: changes = "" }) {
  if (pieces === undefined) return;
  /** @type {number[][]} */
  const levels = [];
  let read = 0;
  const change = (/** @type {number} */ level) => {
    const code = changes.charCodeAt(read++);
    return code === RULED_OUT ? 0 : level + code - SAME_LEVEL;
  };
  const byPly = pieces.split(" ");
  plies.forEach((ply, step) => {
    let piece = -1;
    ply.odds = [...byPly[step]].map((mark) => {
      piece += 1 + mark.charCodeAt(0) - NEXT_PIECE;
      levels[piece] =
        levels[piece]?.map((level) => level && change(level)) ?? ranks.map(() => change(0));
      return [piece, oddsOf(levels[piece])];
    });
  });
}
