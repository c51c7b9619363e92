// What the page of a run shows. C++ computes every figure; a section that is absent is not drawn.

/** @import { Child } from "viewer/shell/dom.js" */
/** @import { Phrase } from "viewer/shell/words.js" */

/**
 * @typedef {object} Run
 * @property {Phrase} title
 * @property {Phrase} result The outcome so far, in one sentence.
 * @property {Phrase[]} facts
 * @property {Phrase[]} warnings
 * @property {Table[]} tables Such as the standings and the cross table.
 * @property {Trace[]} traces
 * @property {boolean} live Whether it is being played.
 * @property {number} games How many have ended. A huge run does not list them all.
 * @property {string[]} players
 * @property {Phrase} length What a game's length counts, such as "Plies".
 * @property {Shape[]} shapes
 * @property {number[][]} rows For each game, three numbers: its own less that of the game before
 *   it, its shape, and its length. In an update, these two lists go on from those that came before.
 * @property {boolean} [unlisted] In published standings: it has no list of games.
 * @property {string} [command] In a saved page: opens any game, once its number is appended.
 * @property {number} [odds_tolerance] In a saved page: by how many points its games' odds may be off.
 */

/**
 * What many games have in common. Players and results go by seat.
 * @typedef {object} Shape
 * @property {number[]} players Indexes into the run's.
 * @property {number[]} results Indexes into RESULTS.
 * @property {string} reason
 * @property {boolean} forfeit
 */

/**
 * On a phone, each of the "records" becomes a card. "findings" have a heading and a sentence.
 * @typedef {object} Table
 * @property {"records" | "matrix" | "findings"} layout
 * @property {Phrase} title
 * @property {Phrase[]} [notes]
 * @property {Phrase[]} [columns]
 * @property {Cell[][]} rows The first cell of each is its heading.
 * @property {number} [first_rows] How many are shown until the reader asks for more.
 */

/**
 * Words; words tinted by a score from 0 to 1; words that lead to a game; some games; or an estimate
 * in its interval, drawn.
 * @typedef {Phrase | { text: string, score: number } | { text: Phrase, game: number }
 *   | { games: number[] } | Interval} Cell
 */

/**
 * @typedef {object} Interval
 * @property {number} value
 * @property {number} low
 * @property {number} high
 */

/**
 * How an estimate moved as the games came in. Where there is only a bound, the rest is null.
 * @typedef {object} Trace
 * @property {Phrase} title
 * @property {{ name: Phrase, points: Point[] }[]} lines
 * @property {{ value: number, label: Phrase }[]} levels Such as the bounds of an SPRT.
 */

/** @typedef {Record<keyof Interval, number | null> & { games: number }} Point */

/**
 * All in which a saved page and a served one differ.
 * @typedef {object} Host
 * @property {Child} back The link that leads away from the run.
 * @property {Map<number, unknown>} [held] The games that can be opened, if that is not all.
 * @property {(game: number, state: string) => string} linkTo Its fragment must keep `state`.
 */

export const RESULTS = ["won", "drew", "lost"];
