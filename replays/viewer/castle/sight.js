// What one moment shows: everything, or the rooms that a player has been in, as it last saw them.
import { OUTSIDE } from "viewer/castle/model.js";

/** @import { Castle, State, Thing } from "viewer/castle/model.js" */
/** @import { Moment } from "viewer/shell/model.js" */

/**
 * The index of the entry that holds at `step`.
 * @param {[number, ...unknown[]][]} track
 * @param {number} step
 */
function indexAt(track, step) {
  let [low, high] = [0, track.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (track[middle][0] <= step) low = middle;
    else high = middle - 1;
  }
  return low;
}

/**
 * @param {Castle} game
 * @param {number} being
 * @param {number} step
 * @returns {State}
 */
export function stateAt(game, being, step) {
  const { track } = game.beings[being];
  return track[indexAt(track, Math.max(step, 0))];
}

/**
 * The events of a step that its viewpoint was there for.
 * @param {Castle} game
 * @param {Moment} moment
 */
export function eventsSeen(game, { step, view }) {
  const events = game.steps[step].events ?? [];
  if (view === 0) return events;
  const rooms = [stateAt(game, view - 1, step - 1)[1], stateAt(game, view - 1, step)[1]];
  return events.filter((event) => rooms.includes(event.room));
}

export class Sight {
  /**
   * @param {Castle} game
   * @param {Moment} moment
   */
  constructor(game, moment) {
    this.game = game;
    this.moment = moment;
    /** The seats whose doings are shown. */
    this.seats = moment.view ? [moment.view] : game.players.map((_, index) => index + 1);
    /** @type {Map<number, { seat: number, first: number, last: number }>} By room. */
    this.explored = new Map();
    /** @type {Set<string>} The exits that have been taken, as in "7 north". */
    this.exitsTaken = new Set();
    /** @type {Map<number, { room: number, exit?: string }>} By seat: the last room that it was in, and the exit if it went outside from there. */
    this.places = new Map();
    /** Each shown seat's rooms so far, in order, with OUTSIDE between its trips. */
    this.trails = new Map(this.seats.map((seat) => [seat, this.#follow(seat)]));
    /** @type {Map<number, number[]>} The beings in sight, by room. */
    this.occupants = new Map();
    const own = moment.view && this.state(moment.view - 1)[1];
    game.beings.forEach((_, being) => {
      const room = this.state(being)[1];
      if (room < 0 || (moment.view && room !== own)) return;
      this.occupants.set(room, [...(this.occupants.get(room) ?? []), being]);
    });
  }

  /** @param {number} seat */
  #follow(seat) {
    const { track } = this.game.beings[seat - 1];
    const end = indexAt(track, this.moment.step);
    /** @type {number[]} */
    const trail = [];
    for (let index = 0; index <= end; index++) {
      const [first, room] = track[index];
      const from = trail.at(-1) ?? -1;
      if (room !== from) {
        trail.push(room);
        const turn = this.game.steps[first];
        const exit = turn.seat === seat ? turn.exit : undefined;
        if (exit) this.exitsTaken.add(`${from} ${exit}`);
        if (room === OUTSIDE) this.places.set(seat, { room: from, exit });
      }
      if (room < 0) continue;
      this.places.set(seat, { room });
      const last = index < end ? track[index + 1][0] - 1 : this.moment.step;
      const before = this.explored.get(room);
      this.explored.set(
        room,
        before && before.first <= first ? { ...before, last } : { seat, first, last },
      );
    }
    return trail;
  }

  /** @param {number} being */
  state(being) {
    return stateAt(this.game, being, this.moment.step);
  }

  /** The rooms that it knows. */
  rooms() {
    return [...(this.moment.view ? this.explored : this.game.rooms).keys()];
  }

  /** @param {number} room */
  knows(room) {
    return this.moment.view === 0 || this.explored.has(room);
  }

  /**
   * Whether it knows where an exit leads.
   * @param {number} room
   * @param {string} exit
   */
  knowsExit(room, exit) {
    return this.moment.view === 0 || this.exitsTaken.has(`${room} ${exit}`);
  }

  /**
   * @param {number} room One that it knows.
   * @returns {Thing[]}
   */
  things(room) {
    const { items } = this.game.rooms[room];
    const step = this.moment.view ? (this.explored.get(room)?.last ?? 0) : this.moment.step;
    return items[indexAt(items, step)][1].map((thing) => this.game.things[thing]);
  }

  /**
   * Nobody can see what another player holds.
   * @param {number} seat
   * @returns {Thing | undefined}
   */
  held(seat) {
    return this.seats.includes(seat) ? this.game.things[this.state(seat - 1)[3]] : undefined;
  }
}
