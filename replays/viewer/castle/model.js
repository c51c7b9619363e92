// What C++ adds to the shell's Game for a castle. Rooms, beings and things go by index.

/** @import { Game, Player, Step } from "viewer/shell/model.js" */
/** @import { Phrase } from "viewer/shell/words.js" */

/**
 * @typedef {object} CastleData
 * @property {Room[]} rooms
 * @property {Being[]} beings The players' peons first, by seat.
 * @property {Thing[]} things Every item that there ever is; a paper is a new one for each text.
 * @property {number} full_health
 * @property {(Player & { fate?: string })[]} players
 * @property {Turn[]} steps
 */

/** @typedef {CastleData & Game} Castle */

/**
 * @typedef {object} Room
 * @property {[x: number, y: number, floor: number]} at
 * @property {string} purpose
 * @property {string[]} traits
 * @property {Record<string, number>} exits A room or OUTSIDE, by direction. A page of one seat has
 *   -1 for an exit that the seat never took.
 * @property {[step: number, things: number[]][]} items From each of those steps on.
 */

/**
 * @typedef {object} Being
 * @property {string} species
 * @property {Phrase} name
 * @property {State[]} track
 */

/**
 * From a step on. The room may be OUTSIDE or GONE, and `held` is a thing or -1.
 * @typedef {[step: number, room: number, health: number, held: number, treasure: number]} State
 */

/**
 * @typedef {object} Thing
 * @property {"frog" | "paper" | "treasure" | "shield" | "weapon"} kind
 * @property {Phrase} name
 * @property {string} text What a paper says.
 */

/**
 * A page of one seat has only the round and the events of another's turn.
 * @typedef {object} TurnData
 * @property {number} round
 * @property {Phrase} label
 * @property {Phrase} note
 * @property {Phrase} sentence
 * @property {string} [exit] The direction by which the player left its room.
 * @property {Phrase} [frog] What it did with the frog.
 * @property {Phrase} [written] What it wrote, in brief.
 * @property {{ room: number, fight: boolean, text: Phrase }[]} [events]
 */

/** @typedef {TurnData & Step} Turn */

export const OUTSIDE = -2;
export const GONE = -3;
