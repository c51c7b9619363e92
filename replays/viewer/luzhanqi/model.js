// What C++ adds to a Game for Luzhanqi. Squares, pieces and ranks are indexes into its lists.

/** @import { Game, Moment } from "viewer/shell/model.js" */

/**
 * @typedef {object} Extras
 * @property {Board} board
 * @property {{ symbol: string, name: string }[]} ranks
 * @property {{ seat: number, rank?: number }[]} pieces A page of one seat lacks the other's ranks.
 * @property {Ply[]} plies One for each step.
 * @property {Analysis} [analysis]
 * @property {number} [odds_tolerance] By how many points the odds may be off, in a large run's page.
 */

/** @typedef {Game & Extras} Luzhanqi */

/**
 * With `hindsight`, the analysis may speak of moves that the viewpoint has yet to see.
 * @typedef {Moment & { hindsight?: boolean }} Look
 */

/**
 * @typedef {object} Board
 * @property {Square[]} squares
 * @property {[from: number, to: number][]} roads
 * @property {[from: number, to: number][]} railroads
 */

/**
 * @typedef {object} Square
 * @property {number} column From 0, as player 1 sees it.
 * @property {number} row
 * @property {"post" | "camp" | "headquarters"} kind
 * @property {string[]} names What each seat calls it.
 */

/**
 * @typedef {object} Ply
 * @property {"setup" | "move" | "win" | "loss" | "tie" | "flag" | "resignation" | "forfeit"} outcome
 * @property {number[]} [path] The squares passed; for a forfeit, those of the move attempted.
 * @property {number} [piece] The piece that moved.
 * @property {number} [target] The piece that it attacked.
 * @property {[seat: number, square: number][]} [refused] What is wrong in an illegal set-up.
 * @property {number[]} [flags] The flags that this ply showed.
 * @property {[piece: number, square: number | null][]} [places] What changed; null is fallen.
 * @property {[piece: number, odds: Odds][]} [odds] What changed in each opponent's belief.
 * @property {Advice} [advice] The engine's view of the choice that this ply made.
 */

/**
 * A percentage for each rank: exactly 0 only if it is ruled out, and exactly 100 only if certain.
 * @typedef {number[]} Odds
 */

/**
 * Values are the mover's win chance in percent, judged on what the mover knew.
 * @typedef {object} Advice
 * @property {number} chance
 * @property {{ path: number[], value: number }[]} best
 * @property {number} [played]
 * @property {{ mark: string, name: string }} [judgement] If the move played was a poor one.
 */

/**
 * @typedef {object} Analysis
 * @property {number[]} mistakes The plies of the biggest, worst first.
 */

export {};
