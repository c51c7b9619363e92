// The page of one game: a stage, and everything around it.
import { addressNumber, writeAddress } from "viewer/shell/address.js";
import { createControls } from "viewer/shell/controls.js";
import { Cursor } from "viewer/shell/cursor.js";
import { fill, html } from "viewer/shell/dom.js";
import { createFaults } from "viewer/shell/faults.js";
import { createHeader } from "viewer/shell/header.js";
import { bindKeys } from "viewer/shell/keys.js";
import { createMessages } from "viewer/shell/messages.js";
import { createStepList } from "viewer/shell/step_list.js";
import { createTimeChart } from "viewer/shell/time_chart.js";
import { createViewpoints } from "viewer/shell/viewpoints.js";
import { iconButton } from "viewer/shell/widgets.js";

/** @import { Child } from "viewer/shell/dom.js" */
/** @import { Game, StageFactory } from "viewer/shell/model.js" */

/**
 * Fills `root` with the moment that the address names: by default the first fault, or the start.
 * @template {Game} G
 * @param {HTMLElement} root
 * @param {G} game
 * @param {StageFactory<G>} createStage
 * @param {Child} backLink
 * @param {AbortSignal} signal Aborts when another page takes over.
 */
export function showGame(root, game, createStage, backLink, signal) {
  const cursor = new Cursor(game, show);
  const stage = createStage(game, (to) => cursor.go(to));
  const viewpoints = createViewpoints(cursor, game.players.length);
  const faults = createFaults(game, cursor);
  const controls = createControls(cursor, game.unit);
  const caption = html("p", { class: "caption", role: "status" });
  const list = createStepList(game, stage, cursor);
  const times = createTimeChart(game, (step) => cursor.go({ step }));
  const messages = createMessages(game);
  const help = bindKeys(cursor, signal);
  signal.addEventListener("abort", () => cursor.stop());

  /** @param {boolean} animate */
  function show(animate) {
    const { moment } = cursor;
    // The list measures itself, which is free only before anything else has changed.
    list.show();
    stage.show(moment, animate);
    fill(caption, stage.describe(moment).sentence);
    viewpoints.show();
    faults.show();
    controls.show();
    times.show(moment.step);
    messages.show(moment);
    writeAddress({ [game.unit]: moment.step, view: moment.view || "all" });
  }

  const helpButton = iconButton("keys", "Keys", () => help.showModal(), "?");
  helpButton.classList.add("keys-button");
  root.className = "game";
  fill(
    root,
    createHeader(game, backLink, viewpoints.element, helpButton),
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
    step: addressNumber(game.unit) ?? game.faults[0]?.step ?? 0,
    view: addressNumber("view") ?? 0,
  });
}
