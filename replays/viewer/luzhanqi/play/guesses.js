// The person's notes on what the enemy's pieces are.
import { action, openDialog } from "viewer/luzhanqi/play/widgets.js";
import { say } from "viewer/luzhanqi/play/words.js";
import { oddsText } from "viewer/luzhanqi/odds_card.js";
import { markOf, nameOfRank } from "viewer/luzhanqi/words.js";
import { html } from "viewer/shell/dom.js";
import { capitalised, seatClass } from "viewer/shell/widgets.js";

/** @import { Luzhanqi } from "viewer/luzhanqi/model.js" */
/** @import { SeenPiece } from "viewer/luzhanqi/sight.js" */

/**
 * @param {Luzhanqi["ranks"][number]} rank
 * @param {boolean} isRuledOut
 */
export function guessBadge(rank, isRuledOut) {
  return html("span", { class: isRuledOut ? "guess wrong" : "guess" }, `${markOf(rank)}?`);
}

/**
 * Offers the ranks that a hidden piece could still be.
 * @param {Luzhanqi["ranks"]} ranks
 * @param {SeenPiece} piece
 * @param {string} place
 * @param {boolean} withOdds
 * @param {(rank: number | null) => void} guess
 */
export function askForGuess(ranks, { seat, odds = [] }, place, withOdds, guess) {
  const buttons = ranks.map(
    (rank, index) =>
      odds[index] > 0 &&
      html(
        "button",
        { click: () => guess(index) },
        html("span", { class: `chip ${seatClass(seat)}`, "aria-hidden": "true" }, markOf(rank)),
        capitalised(nameOfRank(rank)),
        withOdds && html("span", { class: "quiet" }, oddsText(odds[index])),
      ),
  );
  openDialog(
    "guessing",
    say("What is on {0}?", place),
    html("p", { class: "quiet" }, say("From what you have seen, it could be any of these.")),
    html("div", { class: "ranks" }, ...buttons.reverse()),
    html(
      "div",
      { class: "actions" },
      action(say("No guess"), () => guess(null)),
    ),
  );
}
