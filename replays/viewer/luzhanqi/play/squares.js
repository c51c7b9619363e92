// A button over each square, by which pieces are moved: by dragging, by two taps, or by keys.
import { SQUARE, translation } from "viewer/luzhanqi/layout.js";
import { fill, html } from "viewer/shell/dom.js";

/** @import { Layout } from "viewer/luzhanqi/layout.js" */
/** @import { Child } from "viewer/shell/dom.js" */

/**
 * @typedef {object} Hands What a screen makes of the squares.
 * @property {(square: number) => number[] | undefined} targetsOf Undefined if nothing can be picked up.
 * @property {(from: number, to: number, dragged: boolean) => Promise<void>} drop Also on a square
 *   that is no target.
 * @property {(square: number) => Child} [badge] Drawn over the square.
 * @property {(square: number) => void} [picked]
 * @property {(square: number) => void} [tap] With nothing in hand, and nothing there to pick up.
 * @property {boolean} [swaps] A tap on a second piece is a drop, and does not pick that one up.
 */

/**
 * @typedef {object} Standing What is on the squares.
 * @property {(square: number) => string} label
 * @property {(square: number) => SVGElement | null} pieceOn
 */

const SHORTEST_DRAG_PX = 8;

/** @type {Record<string, number[]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Squares {
  /** @type {number | undefined} */
  #held;
  #focused = 0;
  #justDragged = false;
  #layout;
  #standing;
  #hands;
  #buttons;

  /**
   * @param {Layout} layout
   * @param {Standing} standing
   * @param {Hands} hands
   */
  constructor(layout, standing, hands) {
    this.#standing = standing;
    this.#layout = layout;
    this.#hands = hands;
    const across = (/** @type {number} */ x) => `${(100 * x) / layout.width}%`;
    const down = (/** @type {number} */ y) => `${(100 * y) / layout.height}%`;
    this.#buttons = layout.points.map(({ x, y }, square) => {
      const button = html("button", {
        "data-square": square,
        style: `left:${across(x)};top:${down(y)};width:${across(SQUARE.width)};height:${down(SQUARE.height)}`,
        click: () => this.#activate(square),
      });
      button.addEventListener("pointerdown", (event) => this.#drag(square, event));
      button.addEventListener("keydown", (event) => this.#press(square, event));
      return button;
    });
    // The keyboard starts among the player's own front pieces.
    this.#focused = this.#nearest({ x: layout.width / 2, y: layout.height * 0.55 });
    this.element = html("div", { class: "squares" }, ...this.#buttons);
  }

  show() {
    const targets = this.#held === undefined ? [] : this.#hands.targetsOf(this.#held);
    if (!targets) this.#held = undefined;
    this.#buttons.forEach((button, square) => {
      const isMovable = this.#hands.targetsOf(square) !== undefined;
      button.classList.toggle("movable", isMovable);
      button.classList.toggle("occupied", this.#standing.pieceOn(square) !== null);
      button.classList.toggle("target", targets?.includes(square) ?? false);
      button.ariaLabel = this.#standing.label(square);
      button.ariaPressed = isMovable ? String(square === this.#held) : null;
      button.tabIndex = square === this.#focused ? 0 : -1;
      fill(button, this.#hands.badge?.(square));
    });
  }

  /** @param {number | undefined} square */
  hold(square) {
    this.#held = square;
    this.show();
    if (square !== undefined) this.#hands.picked?.(square);
  }

  /** @param {number} square */
  #activate(square) {
    if (this.#justDragged) return;
    const from = this.#held;
    const isMovable = this.#hands.targetsOf(square) !== undefined;
    this.#focused = square;
    if (from === square) return this.hold(undefined);
    if (isMovable && (from === undefined || !this.#hands.swaps)) return this.hold(square);
    this.hold(undefined);
    if (from === undefined) this.#hands.tap?.(square);
    else this.#hands.drop(from, square, false);
  }

  /** @param {{ x: number, y: number }} point */
  #nearest({ x, y }) {
    const distances = this.#layout.points.map((point) => Math.hypot(point.x - x, point.y - y));
    return distances.indexOf(Math.min(...distances));
  }

  /**
   * @param {number} square
   * @param {KeyboardEvent} event
   */
  #press(square, event) {
    this.#justDragged = false;
    if (event.key === "Escape") this.hold(undefined);
    const direction = DIRECTIONS[event.key];
    if (!direction || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    const { x, y } = this.#layout.points[square];
    this.#focused = this.#nearest({
      x: x + direction[0] * SQUARE.width,
      y: y + direction[1] * SQUARE.height,
    });
    this.show();
    this.#buttons[this.#focused].focus();
  }

  /**
   * @param {number} from
   * @param {PointerEvent} start
   */
  #drag(from, start) {
    this.#justDragged = false;
    const piece = this.#hands.targetsOf(from) && this.#standing.pieceOn(from);
    if (!piece || start.button !== 0) return;
    const dragging = new AbortController();
    const { signal } = dragging;
    const home = piece.style.transform;
    const pointOf = (/** @type {PointerEvent} */ { clientX, clientY }) => {
      const { left, top, width } = this.element.getBoundingClientRect();
      const scale = this.#layout.width / width;
      return { x: (clientX - left) * scale, y: (clientY - top) * scale };
    };
    let isLifted = false;

    const follow = (/** @type {PointerEvent} */ event) => {
      const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
      if (!isLifted && distance < SHORTEST_DRAG_PX) return;
      if (!isLifted) {
        isLifted = true;
        piece.classList.add("lifted");
        piece.parentNode?.append(piece);
        this.hold(from);
      }
      piece.style.transform = translation(pointOf(event));
    };
    const release = async (/** @type {PointerEvent} */ event) => {
      dragging.abort();
      if (!isLifted) return;
      this.#justDragged = true;
      const { x, y } = pointOf(event);
      const to = this.#nearest({ x, y });
      const isOnBoard = x > 0 && y > 0 && x < this.#layout.width && y < this.#layout.height;
      piece.classList.remove("lifted");
      // A finger that slips a little has only picked the piece up.
      if (to !== from) this.hold(undefined);
      if (to !== from && isOnBoard && event.type === "pointerup") {
        piece.style.transform = translation(this.#layout.points[to]);
        await this.#hands.drop(from, to, true);
      }
      piece.style.transform = home;
    };
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", release, { signal });
  }
}
