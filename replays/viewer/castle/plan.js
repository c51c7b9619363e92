// Where the floors and their rooms lie in the drawing.

/** @import { Room } from "viewer/castle/model.js" */

export const CELL = 30;
// Room for a player who stands outside, with the frog.
const MARGIN = 32;
const HEADING = 16;
const SMALLEST_VIEW = 9 * CELL;

/** @type {Record<string, [x: number, y: number, floor: number]>} */
export const STEPS = {
  north: [0, -1, 0],
  south: [0, 1, 0],
  east: [1, 0, 0],
  west: [-1, 0, 0],
  up: [0, 0, 1],
  down: [0, 0, -1],
};

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/** @param {number[]} values */
function range(values) {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

export class Plan {
  /**
   * @param {Room[]} rooms
   * @param {Room[]} known Those that the floors must have room for.
   */
  constructor(rooms, known) {
    this.rooms = rooms;
    const [left, right] = range(known.map((room) => room.at[0]));
    const [top, bottom] = range(known.map((room) => room.at[1]));
    const width = Math.max(right - left + 1, 2) * CELL + 2 * MARGIN;
    const height = (bottom - top + 1) * CELL + 2 * MARGIN + HEADING;
    const floors = [...new Set(known.map((room) => room.at[2]))].sort((a, b) => a - b);
    // As many floors in a row as leave the whole most nearly square.
    const side = (/** @type {number} */ count) =>
      Math.max(count * width, Math.ceil(floors.length / count) * height);
    const columns = floors
      .map((_, index) => index + 1)
      .reduce((a, b) => (side(b) < side(a) ? b : a));
    /** @type {Map<number, Box>} */
    this.floors = new Map(
      floors.map((floor, index) => [
        floor,
        { x: (index % columns) * width, y: Math.floor(index / columns) * height, width, height },
      ]),
    );
    this.whole = {
      x: 0,
      y: 0,
      width: columns * width,
      height: Math.ceil(floors.length / columns) * height,
    };
    /** The centre of each room. */
    this.centres = rooms.map(({ at: [x, y, floor] }) => {
      const box = this.floors.get(floor) ?? this.whole;
      return [
        box.x + MARGIN + (x - left + 0.5) * CELL,
        box.y + MARGIN + HEADING + (y - top + 0.5) * CELL,
      ];
    });
  }

  /**
   * The direction in which one room really lies from another, if they are neighbours.
   * @param {number} from
   * @param {number} to
   */
  bearing(from, to) {
    const [a, b] = [this.rooms[from].at, this.rooms[to].at];
    return Object.keys(STEPS).find((name) =>
      STEPS[name].every((d, axis) => b[axis] - a[axis] === d),
    );
  }

  /**
   * Just outside an entrance. Stairs that lead out end at the room's corner.
   * @param {number} room
   * @param {string} exit
   */
  doorstep(room, exit) {
    const [dx, dy, climb] = STEPS[exit];
    const [x, y] = this.centres[room];
    return [x + (dx + Math.abs(climb) / 2) * 0.9 * CELL, y + (dy - climb) * 0.9 * CELL];
  }

  /**
   * A close view around a point.
   * @param {number[]} point
   * @returns {Box}
   */
  around([x, y]) {
    return {
      x: x - SMALLEST_VIEW / 2,
      y: y - SMALLEST_VIEW / 2,
      width: SMALLEST_VIEW,
      height: SMALLEST_VIEW,
    };
  }
}

/**
 * An SVG viewBox for a box, widened so that a tiny castle is not blown up.
 * @param {Box} box
 */
export function viewBox({ x, y, width, height }) {
  const spare = Math.max(0, SMALLEST_VIEW - width);
  return `${x - spare / 2} ${y} ${width + spare} ${height}`;
}
