// Where things go on the drawn board, in SVG units. The viewpoint's own side is at the bottom.

/** @import { Board } from "viewer/luzhanqi/model.js" */

/** @typedef {{ x: number, y: number }} Point */

export const PIECE = { width: 84, height: 44 };

const PITCH = { x: 116, y: 65 };
/** The attributes of a rectangle about the origin that fills one square's share of the board. */
export const SQUARE = { x: -PITCH.x / 2, y: -PITCH.y / 2, width: PITCH.x, height: PITCH.y };
const FRONT_GAP = 30;
const MARGIN = { left: 76, right: 58, top: 40, bottom: 56 };

export class Layout {
  /**
   * @param {Board} board
   * @param {number} view
   */
  constructor({ squares }, view) {
    const lastColumn = Math.max(...squares.map(({ column }) => column));
    const lastRow = Math.max(...squares.map(({ row }) => row));
    this.width = MARGIN.left + lastColumn * PITCH.x + MARGIN.right;
    this.height = MARGIN.top + lastRow * PITCH.y + FRONT_GAP + MARGIN.bottom;
    this.front = MARGIN.top + (lastRow * PITCH.y + FRONT_GAP) / 2;
    /** @type {Point[]} Each square's centre. */
    this.points = squares.map(({ column, row }) => {
      const [across, down] = view === 2 ? [lastColumn - column, row] : [column, lastRow - row];
      return {
        x: MARGIN.left + across * PITCH.x,
        y: MARGIN.top + down * PITCH.y + (down > lastRow / 2 ? FRONT_GAP : 0),
      };
    });
  }
}

/** @param {Point} point */
export function translation({ x, y }) {
  return `translate(${x}px,${y}px)`;
}

/** @param {Point[]} points */
export function polyline(points) {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
}

/**
 * The attributes of a rounded rectangle about the origin, `grow` larger than a piece on each side.
 * @param {number} grow
 */
export function outline(grow) {
  const [width, height] = [PIECE.width + 2 * grow, PIECE.height + 2 * grow];
  return { x: -width / 2, y: -height / 2, width, height, rx: Math.max(7 + grow, 4) };
}
