// The card that opens on pointing at a piece: the ranks that it could still be, and their odds.
import { nameOfRank, say, weave } from "viewer/luzhanqi/words.js";
import { fill, html } from "viewer/shell/dom.js";
import { capitalised, meter, seatChip, seatClass } from "viewer/shell/widgets.js";

/** @import { SeenPiece, Sight } from "viewer/luzhanqi/sight.js" */
/** @import { Moment } from "viewer/shell/model.js" */

const GAP_PX = 8;

/** @param {number} percent */
export function oddsText(percent) {
  if (percent < 1) return "<1%";
  return percent > 99 && percent < 100 ? ">99%" : `${percent}%`;
}

/**
 * @param {Sight} sight
 * @param {SeenPiece} piece
 * @param {number} view
 */
function content(sight, { seat, square, rank, odds = [] }, view) {
  const name = html("strong", {}, capitalised(nameOfRank(rank)));
  const heading =
    square === null
      ? weave("{0}, fallen", name)
      : weave("{0}, on {1}", name, sight.nameOf(view, square));
  const tolerance = sight.game.odds_tolerance;
  const rows = sight.game.ranks.map(
    (each, index) =>
      odds[index] > 0 &&
      html(
        "li",
        { class: each === rank && "actual" },
        html("b", {}, each.symbol),
        html("span", {}, capitalised(nameOfRank(each))),
        meter(odds[index] / Math.max(...odds)),
        html("span", {}, oddsText(odds[index])),
      ),
  );
  return [
    html("p", {}, seatChip(seat), " ", ...heading),
    odds.length > 0 &&
      html("p", { class: "quiet" }, say("As far as player {0} can tell:", 3 - seat)),
    html("ol", { class: seatClass(seat) }, ...rows.reverse()),
    tolerance !== undefined &&
      odds.some((percent) => percent % 100 > 0) &&
      html("p", { class: "quiet" }, say("To within {0} points", tolerance)),
  ];
}

/**
 * Beside the piece where there is room, or else above or below it; always on the screen.
 * @param {HTMLElement} card
 * @param {DOMRect} piece
 * @param {DOMRect} area What the card is positioned in, so that it scrolls with the board.
 */
function place(card, piece, area) {
  const { offsetWidth: width, offsetHeight: height } = card;
  const { clientWidth, clientHeight } = document.documentElement;
  const clamp = (/** @type {number} */ value, /** @type {number} */ most) =>
    Math.max(GAP_PX, Math.min(value, most - GAP_PX));
  const beside = [piece.right + GAP_PX, piece.left - GAP_PX - width].find(
    (x) => x >= 0 && x + width <= clientWidth,
  );
  const apart = piece.top > clientHeight / 2 ? piece.top - GAP_PX - height : piece.bottom + GAP_PX;
  const left = beside ?? clamp(piece.left - width / 3, clientWidth - width);
  const top = clamp(beside === undefined ? apart : piece.top - height / 3, clientHeight - height);
  card.style.left = `${left - area.left}px`;
  card.style.top = `${top - area.top}px`;
}

/** @param {EventTarget | null} target */
function pieceAt(target) {
  return target instanceof Element ? target.closest("[data-piece]") : null;
}

/**
 * Follows the pointer and the keyboard's focus over everything in `area` that has a data-piece.
 * A tap on a piece opens the card, and the next tap closes it.
 * @param {Sight} sight
 * @param {HTMLElement} area
 */
export function createOddsCard(sight, area) {
  const element = html("div", { class: "panel odds", role: "tooltip", hidden: true });
  /** @type {Element | null} */
  let anchor = null;
  let moment = { step: 0, view: 0 };

  /** @param {Moment} now */
  function show(now) {
    moment = now;
    element.hidden = !anchor?.isConnected || anchor.classList.contains("fallen");
    if (element.hidden || !anchor) return fill(element);
    fill(
      element,
      ...content(
        sight,
        sight.piece(moment, Number(anchor.getAttribute("data-piece"))),
        moment.view,
      ),
    );
    place(element, anchor.getBoundingClientRect(), area.getBoundingClientRect());
  }

  /** @param {EventTarget | null} target */
  function pointAt(target) {
    anchor = pieceAt(target);
    show(moment);
  }

  // A finger's tap also moves the focus, and is followed by a mouse's events. Only its click counts.
  let byFinger = false;
  /** @param {EventTarget | null} target */
  const hover = (target) => byFinger || pieceAt(target) === anchor || pointAt(target);
  for (const name of /** @type {const} */ (["pointermove", "pointerdown"])) {
    area.addEventListener(name, (event) => {
      byFinger = event.pointerType === "touch";
      element.classList.toggle("solid", byFinger);
      hover(event.target);
    });
  }
  area.addEventListener("pointerleave", () => hover(null));
  area.addEventListener("focusin", (event) => hover(event.target));
  area.addEventListener("focusout", () => hover(null));
  area.addEventListener("keydown", (event) => {
    byFinger = false;
    if (event.key === "Escape") pointAt(null);
  });
  area.addEventListener("click", (event) => {
    if (byFinger) pointAt(pieceAt(event.target) === anchor ? null : event.target);
  });
  // The listener ends once the board has left the page.
  document.addEventListener("click", function closeFromOutside(event) {
    if (!area.isConnected) document.removeEventListener("click", closeFromOutside);
    else if (anchor && !event.composedPath().includes(area)) pointAt(null);
  });
  return { element, show };
}
