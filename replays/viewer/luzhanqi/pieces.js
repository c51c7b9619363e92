// The pieces on the board. Each keeps its element, and is redrawn only when it changes.
import { outline, SQUARE, translation } from "viewer/luzhanqi/layout.js";
import { nameOfRank, say } from "viewer/luzhanqi/words.js";
import { fill, svg } from "viewer/shell/dom.js";
import { capitalised, seatClass } from "viewer/shell/widgets.js";
import { isChinese } from "viewer/shell/words.js";

/** @import { Layout } from "viewer/luzhanqi/layout.js" */
/** @import { Odds } from "viewer/luzhanqi/model.js" */
/** @import { SeenPiece, Sight } from "viewer/luzhanqi/sight.js" */
/** @import { Moment } from "viewer/shell/model.js" */

const SLIDE_MS = 200;
const LONGEST_UNSQUEEZED_NAME = 10;

/**
 * The odds in miniature, as a path with a bar for each rank that is still possible. The heights
 * are coarse, so that the small drift of the odds at every ply redraws few pieces.
 * @param {Odds} odds
 */
function histogram(odds) {
  const pitch = 6;
  const left = (-odds.length * pitch) / 2 + 0.5;
  const bars = odds.map((percent, rank) =>
    percent > 0
      ? `M${left + rank * pitch} 18v${-2 - 2 * Math.round(0.7 * Math.sqrt(percent))}h5V18z`
      : "",
  );
  return bars.join("");
}

/** @param {SeenPiece} piece */
function face({ rank, odds }) {
  if (!rank)
    return [
      svg("text", { class: "symbol", y: 1 }, "?"),
      odds && svg("path", { class: "histogram", d: histogram(odds) }),
    ];
  // As on a real set, with the symbol of the protocols beside it.
  if (isChinese)
    return [
      svg("text", { class: "characters", x: 6, y: 10 }, nameOfRank(rank)),
      svg("text", { class: "name", x: -32, y: 6 }, rank.symbol),
    ];
  const squeeze = rank.name.length > LONGEST_UNSQUEEZED_NAME && {
    textLength: 76,
    lengthAdjust: "spacingAndGlyphs",
  };
  return [
    svg("text", { class: "symbol", y: 2 }, rank.symbol),
    svg("text", { class: "name", y: 16, ...squeeze }, capitalised(rank.name)),
  ];
}

/**
 * @param {SVGGElement} element
 * @param {SeenPiece} piece
 * @param {Layout} layout
 * @param {string} place Its square's name.
 */
function redraw(element, piece, layout, place) {
  element.classList.toggle("fallen", piece.square === null);
  element.classList.toggle("hidden", !piece.rank);
  element.classList.toggle("deduced", piece.deduced);
  element.setAttribute(
    "aria-label",
    say("{0}: player {1}'s {2}", place, piece.seat, nameOfRank(piece.rank)),
  );
  element.style.transform = piece.square === null ? "" : translation(layout.points[piece.square]);
  fill(
    element,
    svg("rect", { class: "reach", ...SQUARE }),
    svg("rect", { class: "edge", ...outline(0), transform: "translate(0 2.5)" }),
    svg("rect", { class: "tile", ...outline(0) }),
    ...face(piece),
  );
}

/**
 * Slides the mover along its path, and lets whoever fell fade once it arrives.
 * @param {SVGGElement} element
 * @param {string[]} transforms
 */
function slide(element, transforms) {
  const moving = element.animate(
    { transform: transforms },
    { duration: SLIDE_MS, easing: "ease-out" },
  );
  if (!element.classList.contains("fallen")) return [moving];
  const end = transforms[transforms.length - 1];
  const fading = { visibility: ["visible", "visible"], opacity: [1, 0], transform: [end, end] };
  const lingering = element.animate({ visibility: ["visible", "visible"] }, SLIDE_MS);
  return [moving, lingering, element.animate(fading, { duration: SLIDE_MS, delay: SLIDE_MS })];
}

/** @param {Sight} sight */
export function createPieces(sight) {
  const elements = sight.game.pieces.map(({ seat }, id) =>
    svg("g", { class: `piece ${seatClass(seat)}`, role: "img", tabindex: 0, "data-piece": id }),
  );
  /** @type {unknown[][]} What each element was last drawn from. */
  const drawn = [];
  /** @type {Animation[]} */
  let animations = [];
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");

  /**
   * @param {Moment} moment
   * @param {Layout} layout
   * @param {boolean} animate
   */
  function show(moment, layout, animate) {
    elements.forEach((element, id) => {
      const piece = sight.piece(moment, id);
      const inputs = [moment.view, piece.square, piece.rank ?? histogram(piece.odds ?? [])];
      if (inputs.every((input, index) => input === drawn[id]?.[index])) return;
      drawn[id] = inputs;
      redraw(
        element,
        piece,
        layout,
        piece.square === null ? say("Fallen") : sight.nameOf(moment.view, piece.square),
      );
    });
    for (const animation of animations) animation.cancel();
    animations = [];
    const { path, piece, target } = sight.game.plies[moment.step];
    if (!animate || stillness.matches || !path || piece === undefined) return;
    const transforms = path.map((square) => translation(layout.points[square]));
    animations = slide(elements[piece], transforms);
    const end = transforms[transforms.length - 1];
    if (target !== undefined) animations.push(...slide(elements[target], [end, end]));
  }

  return { element: svg("g", { class: "pieces" }, ...elements), show };
}
