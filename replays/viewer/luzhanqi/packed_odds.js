// Restores the odds of a game that a run's page holds: see referee/luzhanqi/view/packed_odds.cpp.

/** @import { Luzhanqi } from "viewer/luzhanqi/model.js" */

const [NEXT_PIECE, RULED_OUT, SAME_LEVEL] = [..."(!#"].map((mark) => mark.charCodeAt(0));
const CERTAIN_GRADE = 102;

/** @param {number} percent */
function inDoubt(percent) {
  return Math.max(0.1, Math.min(Math.round(percent), 99.9));
}

/** @param {number[]} grades */
function exactOdds(grades) {
  return grades.map((grade) => grade && (grade === CERTAIN_GRADE ? 100 : inDoubt(grade - 1)));
}

/** @param {number[]} levels */
function roughOdds(levels) {
  const total = levels.reduce((sum, level) => sum + level ** 2, 0);
  return levels.map((level) => {
    const percent = (100 * level ** 2) / total;
    return percent % 100 === 0 ? percent : inDoubt(percent);
  });
}

/** @param {Luzhanqi & { odds_pieces?: string, odds_levels?: string }} game */
export function restoreOdds(game) {
  const { plies, ranks, odds_pieces: pieces = "", odds_levels: changes = "" } = game;
  const oddsOf = game.odds_tolerance ? roughOdds : exactOdds;
  /** @type {number[][]} */
  const levels = [];
  let read = 0;
  const change = (/** @type {number} */ level) => {
    const code = changes.charCodeAt(read++);
    if (code === RULED_OUT) return 0;
    const twice = code - SAME_LEVEL;
    return level + (twice % 2 === 0 ? twice : -twice - 1) / 2;
  };
  pieces.split(" ").forEach((marks, step) => {
    if (marks === "") return;
    let piece = -1;
    plies[step].odds = [...marks].map((mark) => {
      piece += 1 + mark.charCodeAt(0) - NEXT_PIECE;
      levels[piece] =
        levels[piece]?.map((level) => level && change(level)) ?? ranks.map(() => change(0));
      return [piece, oddsOf(levels[piece])];
    });
  });
}
