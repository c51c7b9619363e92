// What the page of a run shows. C++ computes every figure; a section that is absent is not drawn.

/**
 * @typedef {object} Run
 * @property {string} title
 * @property {string} result The outcome so far, in one sentence.
 * @property {string[]} facts
 * @property {string[]} warnings
 * @property {Table[]} tables Such as the standings and the cross table.
 * @property {Trace[]} traces
 * @property {GameList} list
 */

/**
 * @typedef {object} Table
 * @property {string} title
 * @property {string} note
 * @property {string[]} columns
 * @property {Cell[][]} rows The first cell of each is its heading.
 */

/**
 * Plain text; or text tinted by a score from 0 to 1; or an estimate in its interval, drawn.
 * @typedef {string | { text: string, score: number } | Interval} Cell
 */

/**
 * @typedef {object} Interval
 * @property {number} value
 * @property {number} low
 * @property {number} high
 */

/**
 * How an estimate moved as the games came in.
 * @typedef {object} Trace
 * @property {string} title
 * @property {{ name: string, points: (Interval & { games: number })[] }[]} lines
 * @property {{ value: number, label: string }[]} levels Such as the bounds of an SPRT.
 */

/**
 * @typedef {object} GameList
 * @property {string[]} players
 * @property {string[]} outcomes What can become of a seat, such as "won".
 * @property {{ reason: string, games: number }[]} endings
 * @property {string} length What a game's length counts, such as "plies".
 * @property {Row[]} rows
 * @property {string} choice Which games the page holds, in a sentence.
 * @property {string} command Opens any game, once its number is appended.
 */

/**
 * One game. Players and outcomes go by seat; they and the ending are indexes into the list's.
 * @typedef {[number: number, players: number[], outcomes: number[], ending: number, length: number]} Row
 */

export {};
