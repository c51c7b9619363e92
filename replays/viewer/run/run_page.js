// The page of a run, saved or served.
import { CHINESE } from "viewer/run/chinese.js";
import { drawEndings, forfeitsTable } from "viewer/run/endings.js";
import { createGameList } from "viewer/run/game_list.js";
import { Games } from "viewer/run/games.js";
import { patch } from "viewer/run/patch.js";
import { State } from "viewer/run/state.js";
import { drawTable } from "viewer/run/table.js";
import { drawTrace } from "viewer/run/trace.js";
import { addressNumber } from "viewer/shell/address.js";
import { fill, html } from "viewer/shell/dom.js";
import { createHeader } from "viewer/shell/header.js";
import { commandLine } from "viewer/shell/widgets.js";
import { addChinese, say, tell } from "viewer/shell/words.js";

/** @import { Host, Run } from "viewer/run/model.js" */

addChinese(CHINESE);

/**
 * @param {Run} run
 * @param {Games} games
 * @param {State} state
 */
function drawFigures(run, games, state) {
  const forfeits = forfeitsTable(games, run.players);
  const warnings = run.warnings.map((warning) => html("p", {}, tell(warning)));
  return html(
    "div",
    { class: "figures" },
    html("div", { class: "panel warning wide", hidden: warnings.length === 0 }, ...warnings),
    ...run.tables.map((table, index) => drawTable(table, `table${index + 1}`, state)),
    ...run.traces.map(drawTrace),
    !run.unlisted && drawEndings(games),
    forfeits.rows.length > 0 && drawTable(forfeits, "forfeits", state),
  );
}

/**
 * For an address that names a game which a saved page does not hold.
 * @param {Run} run
 */
function drawMissing({ command }) {
  const game = addressNumber("game");
  if (game === undefined || !command) return null;
  return html(
    "div",
    { class: "panel warning wide", role: "alert" },
    html("p", {}, say("This page does not hold game {0}.", game)),
    commandLine(`${command} ${game}`),
  );
}

/**
 * @param {HTMLElement} root
 * @param {Run} run
 * @param {Host} host
 */
export function showRun(root, run, host) {
  const games = new Games();
  games.add(run);
  const state = new State(host, show);
  const header = createHeader(run, host.back);
  const figures = html("div");
  const list = createGameList(run, games, state, host);
  const missing = drawMissing(run);
  const main = html("main", {}, missing, figures, !run.unlisted && list.element);

  function show() {
    patch(figures, drawFigures(run, games, state));
    list.show(run);
  }

  root.className = "run";
  fill(root, header, main);
  show();
  state.attend(main);
  if (missing) scrollTo(0, 0);
  return {
    /** @param {Run} later With the games that it has gained. */
    update(later) {
      run = later;
      games.add(run);
      patch(header, createHeader(run, host.back instanceof Node && host.back.cloneNode(true)));
      show();
    },
  };
}
