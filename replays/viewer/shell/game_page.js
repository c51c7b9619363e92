// The page of one game: a stage, and everything around it.
import { addressNumber, writeAddress } from "viewer/shell/address.js";
import { createControls } from "viewer/shell/controls.js";
import { Cursor } from "viewer/shell/cursor.js";
import { fill, html } from "viewer/shell/dom.js";
import { guardDoubleClicks } from "viewer/shell/double_click.js";
import { createFaults } from "viewer/shell/faults.js";
import { createHeader } from "viewer/shell/header.js";
import { bindKeys } from "viewer/shell/keys.js";
import { knowsEnd } from "viewer/shell/knowledge.js";
import { createMessages } from "viewer/shell/messages.js";
import { createStepList } from "viewer/shell/step_list.js";
import { createTimeChart } from "viewer/shell/time_chart.js";
import { createViewpoints } from "viewer/shell/viewpoints.js";
import { bringIntoSight, iconButton } from "viewer/shell/widgets.js";
import { say } from "viewer/shell/words.js";

/** @import { Child } from "viewer/shell/dom.js" */
/** @import { Game, Moment, StageFactory } from "viewer/shell/model.js" */

/**
 * Fills `root` with the moment that the address names: by default the first fault, or the start.
 * A page of one seat opens at the end, where that seat knows the verdict.
 * @template {Game} G
 * @param {HTMLElement} root
 * @param {G} game
 * @param {StageFactory<G>} createStage
 * @param {Child} backLink
 * @param {AbortSignal} signal Aborts when another page takes over.
 * @returns {() => void} Draws again what the stage says, once more analysis has come.
 */
export function showGame(root, game, createStage, backLink, signal) {
  const stage = createStage(game, goAndLook);
  const cursor = new Cursor(game, show, (moment) => !stage.describe(moment).unseen);
  const viewpoints = createViewpoints(cursor);
  const faults = createFaults(game, (step) => goAndLook({ step }));
  const controls = createControls(cursor, game.unit);
  const caption = html("p", { class: "caption", role: "status" });
  const list = createStepList(game, stage, cursor, (step) => goAndLook({ step }));
  const times = createTimeChart(game, (step) => cursor.go({ step }));
  const messages = createMessages(game);
  const help = bindKeys(cursor, signal);
  signal.addEventListener("abort", () => cursor.stop());
  guardDoubleClicks(signal);

  const helpButton = iconButton("keys", say("Keys"), () => help.showModal(), "?");
  helpButton.classList.add("keys-button");
  const header = createHeader(game, backLink, viewpoints.element, helpButton);
  const verdict = header.querySelector("p");
  const verdictParts = [...(verdict?.childNodes ?? [])];

  /** @param {Partial<Moment>} to */
  function goAndLook(to) {
    cursor.go(to);
    bringIntoSight(stage.board);
  }

  /** @param {Moment} moment */
  function showVerdict(moment) {
    if (!verdict) return;
    if (!knowsEnd(game, moment))
      fill(verdict, say("Only what player {0} knew so far.", moment.view));
    else if (!verdictParts[0].isConnected) fill(verdict, ...verdictParts);
  }

  /** @param {boolean} animate */
  function show(animate) {
    const { moment } = cursor;
    // The list measures itself, which is free only before anything else has changed.
    list.show();
    stage.show(moment, animate);
    fill(caption, stage.describe(moment).sentence);
    viewpoints.show();
    showVerdict(moment);
    faults.show(moment);
    controls.show();
    times.show(moment);
    messages.show(moment);
    writeAddress({ [game.unit]: moment.step, view: moment.view || "all" });
  }

  root.className = "game";
  fill(
    root,
    header,
    html(
      "main",
      {},
      faults.element,
      html("div", { class: "stage" }, stage.board),
      html(
        "div",
        { class: "column" },
        controls.element,
        html("div", { class: "panel moves" }, caption, list.element),
        times.element,
      ),
      html("div", { class: "column" }, ...stage.panels, messages.element),
    ),
    help,
  );
  cursor.go({
    step: addressNumber(game.unit) ?? (game.only_seat ? cursor.last : (game.faults[0]?.step ?? 0)),
    view: addressNumber("view") ?? 0,
  });
  return () => {
    const { sentence } = stage.describe(cursor.moment);
    list.redraw();
    stage.show(cursor.moment, false);
    if (sentence !== caption.textContent) fill(caption, sentence);
  };
}
