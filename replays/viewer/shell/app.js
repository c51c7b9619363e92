// Shows the page that the address asks for: a game, a run, or one of a run's games.
import { showRun } from "viewer/run/run_page.js";
import { addressNumber, onNavigation, readAddress } from "viewer/shell/address.js";
import { html } from "viewer/shell/dom.js";
import { showGame } from "viewer/shell/game_page.js";
import { followSystemTheme } from "viewer/shell/theme.js";
import { icon } from "viewer/shell/widgets.js";

/** @import { Game, StageFactory } from "viewer/shell/model.js" */

/**
 * The JSON in one of the page's data elements. A run's games are parsed only when opened.
 * @param {string} id
 */
function embedded(id) {
  const element = document.getElementById(id);
  return element && JSON.parse(element.textContent ?? "");
}

/**
 * Leads from a game back to its run, with the filters as they were.
 * @param {Game} game
 */
function backLink(game) {
  const address = readAddress();
  for (const name of ["game", game.unit, "view"]) address.delete(name);
  return html("a", { class: "back", href: `#${address}` }, icon("back"), "All games");
}

/**
 * @template {Game} G
 * @param {StageFactory<G>} createStage
 */
export function start(createStage) {
  const root = document.body.appendChild(html("div"));
  const run = embedded("run");
  let showing = new AbortController();

  function route() {
    showing.abort();
    showing = new AbortController();
    const game = embedded(run ? `game-${addressNumber("game")}` : "game");
    if (game) {
      showGame(root, game, createStage, run && backLink(game), showing.signal);
      if (run) scrollTo(0, 0);
    } else {
      showRun(root, run);
    }
  }

  followSystemTheme();
  onNavigation(route);
  route();
}
