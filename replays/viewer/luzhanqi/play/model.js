// What the server sends for playing and studying. Squares, pieces and ranks are as in a Luzhanqi.

/** @import { Advice, Luzhanqi } from "viewer/luzhanqi/model.js" */

/**
 * @typedef {object} Opponent
 * @property {string} name
 * @property {number} [level] For one of the engine's, from 1.
 */

/**
 * @typedef {object} Rules
 * @property {string} name As --rules takes it.
 * @property {number[]} counts Of each rank in an army.
 * @property {("win" | "loss" | "tie" | "flag")[][]} fights By attacker, then defender; none for a
 *   rank that never moves.
 * @property {number} repetitions 0 for no limit, as in the next.
 * @property {number} max_quiet
 * @property {boolean} quiet_limit_loses
 * @property {boolean} deadlock_draws
 */

/**
 * An army is the rank in each slot, and its pieces are in the order of their slots.
 * @typedef {object} Lobby
 * @property {Opponent[]} opponents
 * @property {Rules[]} rules
 * @property {number[]} army One to start from.
 * @property {boolean[][]} allowed By slot, then rank.
 * @property {Luzhanqi[]} games The board before any move, as each seat sees it.
 * @property {{ id: string, opponent: Opponent, plies: number }[]} tables Games to go back to.
 * @property {boolean} gone The address named a game that is no longer being played.
 */

/**
 * @typedef {object} Table
 * @property {Luzhanqi} game Until it is over, only what the person's seat knows.
 * @property {"yours" | "theirs" | "over" | "failed"} phase
 * @property {number} seat The person's.
 * @property {Opponent} opponent
 * @property {Rules} rules
 * @property {number} given So many plies came from the game that this one plays on from.
 * @property {boolean} can_take_back
 * @property {[from: number, to: number][]} moves The legal ones, on the person's turn.
 * @property {[piece: number, rank: number][]} guesses
 * @property {string} [replay] Its path, once it is saved.
 * @property {string} [trouble] Why it failed, or was not saved.
 */

/**
 * One event of an analysis.
 * @typedef {object} Finding
 * @property {{ ply: number, nodes: number, advice: Advice }[]} plies
 * @property {number} nodes The depth that is being worked on.
 * @property {number} left How many plies have yet to reach it.
 * @property {number[]} [mistakes]
 */

export {};
