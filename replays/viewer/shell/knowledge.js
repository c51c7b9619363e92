// What a viewpoint may be shown. A seat's view is the same whatever the others' secrets and the
// later steps are; only the means of seeking know how long the game goes on.

/** @import { Game, Moment } from "viewer/shell/model.js" */

/**
 * Whether it has a seat's messages, times and faults.
 * @param {number} view
 * @param {number} seat
 */
export function knowsSeat(view, seat) {
  return view === 0 || view === seat;
}

/**
 * The last step that it knows of.
 * @param {Game} game
 * @param {Moment} moment
 */
export function horizon(game, { step, view }) {
  return view === 0 ? game.steps.length - 1 : step;
}

/**
 * @param {Game} game
 * @param {Moment} moment
 */
export function knowsEnd(game, moment) {
  return horizon(game, moment) === game.steps.length - 1;
}
