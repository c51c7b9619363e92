// What is said and offered when a game ends.
import { action, openDialog } from "viewer/luzhanqi/play/widgets.js";
import { say } from "viewer/luzhanqi/play/words.js";
import { html } from "viewer/shell/dom.js";
import { tell } from "viewer/shell/words.js";

/** @import { Table } from "viewer/luzhanqi/play/model.js" */

const HEADINGS = { won: say("You won"), lost: say("You lost"), drew: say("A draw") };

/** @param {Table} table */
export function headingOfEnd({ game, seat }) {
  const { outcome } = game.players[seat - 1];
  return outcome ? HEADINGS[outcome] : say("The game has stopped");
}

/** @param {Table} table */
export function aftermath({ game, phase, seat, replay, trouble }) {
  const moment = `ply=${game.steps.length - 1}&view=${game.faults.length > 0 ? "all" : seat}`;
  const review = `/game?${new URLSearchParams({ path: replay ?? "" })}#${moment}&analyse=1`;
  return [
    phase === "over" && html("p", {}, tell(game.result)),
    trouble && html("p", { class: "notice bad" }, trouble),
    replay && html("p", { class: "quiet" }, say("Saved as {0}", replay)),
    html(
      "div",
      { class: "actions" },
      replay &&
        html("a", { class: "primary", href: review, autofocus: true }, say("Review your mistakes")),
      html("a", { href: "/play" }, say("New game")),
    ),
  ];
}

/** @param {Table} table */
export function announceEnd(table) {
  const outcome = table.game.players[table.seat - 1].outcome ?? "";
  openDialog(`ending ${outcome}`, headingOfEnd(table), ...aftermath(table));
}

/** @param {() => void} resign */
export function confirmResignation(resign) {
  openDialog(
    "resigning",
    say("Resign this game?"),
    html(
      "div",
      { class: "actions" },
      action(say("Yes, resign"), resign, "primary"),
      html("button", {}, say("Play on")),
    ),
  );
}
