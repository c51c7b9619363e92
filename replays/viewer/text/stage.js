// A stage for a game that has no drawing of its own: each step brings its board as text.
import { fill, html } from "viewer/shell/dom.js";

/** @import { Caption, Game, StageFactory, Step } from "viewer/shell/model.js" */
/** @typedef {Omit<Game, "steps"> & {steps: (Step & Caption & {board: string})[]}} TextGame */

/** @type {StageFactory<TextGame>} */
export function createStage(game) {
  const board = html("pre");
  return {
    board,
    panels: [],
    describe: ({ step }) => game.steps[step],
    show: ({ step }) => fill(board, game.steps[step].board),
  };
}
