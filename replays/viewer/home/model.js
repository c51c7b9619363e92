// What the server's home page is sent.

/** @import { Phrase } from "viewer/shell/words.js" */

/**
 * @typedef {object} Home
 * @property {string} folder
 * @property {Item[]} items The latest first.
 * @property {number} [searched] How many names were looked at, if the folder has more.
 * @property {{ label: string, address: string }[]} links What the games offer, such as to play.
 * @property {string[]} stages The folders that have the Chinese for each game's words.
 */

/**
 * A run or a replay.
 * @typedef {object} Item
 * @property {string} path From the served folder.
 * @property {boolean} run
 * @property {number} modified As a Date has it.
 * @property {string} version It changes whenever the label may.
 */

/**
 * What an item is: a header, or why it cannot be read, or that it is no replay after all.
 * @typedef {object} Label
 * @property {Phrase} [title]
 * @property {Phrase} [result]
 * @property {Phrase[]} [facts]
 * @property {boolean} [live]
 * @property {string} [error]
 * @property {boolean} [other]
 */

export {};
