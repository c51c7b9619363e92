// The viewer's board, with squares that can be played on.
import { Layout } from "viewer/luzhanqi/layout.js";
import { Squares } from "viewer/luzhanqi/play/squares.js";
import { say } from "viewer/luzhanqi/play/words.js";
import { createBoard } from "viewer/luzhanqi/stage.js";
import { nameOfRank } from "viewer/luzhanqi/words.js";
import { fill, html } from "viewer/shell/dom.js";

/** @import { Board } from "viewer/luzhanqi/model.js" */
/** @import { Hands } from "viewer/luzhanqi/play/squares.js" */
/** @import { SeenPiece, Sight } from "viewer/luzhanqi/sight.js" */

/**
 * @param {Board} board
 * @param {number} seat The one at the bottom.
 * @param {Hands} hands
 */
export function createField(board, seat, hands) {
  // The squares speak for it, to the keyboard and to a screen reader.
  const drawing = html("div", { inert: true });
  /** @type {Map<number | null, SeenPiece>} */
  let pieces = new Map();
  /** @type {{ sight: Sight, board: ReturnType<typeof createBoard> } | undefined} */
  let drawn;

  /** @param {number} square */
  function label(square) {
    const name = board.squares[square].names[seat - 1];
    const piece = pieces.get(square);
    if (!piece) return name;
    return say(
      piece.seat === seat ? "{0}: your {1}" : "{0}: the enemy's {1}",
      name,
      nameOfRank(piece.rank),
    );
  }

  /** @param {number} square */
  const pieceOn = (square) =>
    /** @type {SVGElement | null} */ (
      drawing.querySelector(`[data-piece="${pieces.get(square)?.id}"]`)
    );
  const squares = new Squares(new Layout(board, seat), { label, pieceOn }, hands);

  /**
   * @param {Sight} sight
   * @param {number} step
   */
  function show(sight, step, animate = false) {
    if (sight !== drawn?.sight) {
      drawn = { sight, board: createBoard(sight) };
      fill(drawing, drawn.board.element);
    }
    const moment = { step, view: seat };
    drawn.board.show(moment, animate);
    const seen = sight.game.pieces.map((_, id) => sight.piece(moment, id));
    pieces = new Map(seen.map((piece) => [piece.square, piece]));
    squares.show();
  }

  return {
    element: html(
      "div",
      { class: "field", role: "group", "aria-label": say("Board") },
      drawing,
      squares.element,
    ),
    show,
    pieceAt: (/** @type {number} */ square) => pieces.get(square),
  };
}
