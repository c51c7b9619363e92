// The games of a run, as the page has heard of them so far.

/** @import { Run, Shape } from "viewer/run/model.js" */
/** @typedef {{ number: number, shape: Shape, length: number }} Row */

export class Games {
  /** @type {Shape[]} */
  shapes = [];
  /** @type {Row[]} In the order of their ending. */
  rows = [];
  /** @type {Map<string, number>} How many ended for each reason. */
  endings = new Map();

  /** @param {Run} run */
  add({ shapes, rows }) {
    this.shapes = this.shapes.concat(shapes);
    let number = this.rows.at(-1)?.number ?? 0;
    for (const numbers of rows) {
      for (let at = 0; at < numbers.length; at += 3) {
        number += numbers[at];
        const shape = this.shapes[numbers[at + 1]];
        this.rows.push({ number, shape, length: numbers[at + 2] });
        this.endings.set(shape.reason, (this.endings.get(shape.reason) ?? 0) + 1);
      }
    }
  }
}

/** @param {number} count */
export function countText(count) {
  return count.toLocaleString("en");
}
