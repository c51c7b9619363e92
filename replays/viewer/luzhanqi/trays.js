// The strip on each player's side of the board: its name, its result and its fallen pieces.
import { markOf, nameOfRank, say } from "viewer/luzhanqi/words.js";
import { fill, html } from "viewer/shell/dom.js";
import { knowsEnd } from "viewer/shell/knowledge.js";
import { outcomeTag, seatChip, seatClass } from "viewer/shell/widgets.js";

/** @import { SeenPiece, Sight } from "viewer/luzhanqi/sight.js" */
/** @import { Moment } from "viewer/shell/model.js" */

/** @param {SeenPiece} piece */
function token({ id, seat, rank }) {
  const label = say("{0}: player {1}'s {2}", say("Fallen"), seat, nameOfRank(rank));
  return html(
    "span",
    {
      class: `chip ${seatClass(seat)}`,
      role: "img",
      tabindex: 0,
      "data-piece": id,
      "aria-label": label,
    },
    markOf(rank),
  );
}

/** @param {Sight} sight */
export function createTray(sight) {
  const element = html("div", { class: "tray" });
  let drawn = "";

  /**
   * @param {Moment} moment
   * @param {number} seat
   */
  function show(moment, seat) {
    const fallen = sight.falls
      .filter(({ id, step }) => step <= moment.step && sight.game.pieces[id].seat === seat)
      .map(({ id }) => sight.piece(moment, id));
    element.classList.toggle("to-move", sight.game.steps[moment.step + 1]?.seat === seat);
    const player = sight.game.players[seat - 1];
    const outcome = knowsEnd(sight.game, moment) && player.outcome;
    element.classList.toggle("lost", outcome === "lost");
    const inputs = `${seat} ${outcome} ${fallen.map(({ rank }) => markOf(rank))}`;
    if (inputs === drawn) return;
    drawn = inputs;
    fill(
      element,
      seatChip(seat),
      html("strong", {}, player.name),
      outcome && outcomeTag(outcome),
      html("span", { class: "turn" }, say("to move")),
      html(
        "span",
        { class: "casualties" },
        fallen.length > 0 && html("small", {}, say("fallen")),
        ...fallen.map(token),
      ),
    );
    // On a phone they scroll, and the latest matter most.
    element.lastElementChild?.scrollTo(element.lastElementChild.scrollWidth, 0);
  }

  return { element, show };
}
