// Shows what the address asks for in a saved page: a game, a run, or one of a run's games.
import { showRun } from "viewer/run/run_page.js";
import { backToRun } from "viewer/run/state.js";
import { addressNumber, onNavigation } from "viewer/shell/address.js";
import { html } from "viewer/shell/dom.js";
import { showGame } from "viewer/shell/game_page.js";
import { savedData, savedGames } from "viewer/shell/saved.js";
import { followSystemTheme } from "viewer/shell/theme.js";

/** @import { Game, StageFactory } from "viewer/shell/model.js" */

/**
 * @template {Game} G
 * @param {StageFactory<G>} createStage
 */
export async function start(createStage) {
  followSystemTheme();
  const root = document.body.appendChild(html("div"));
  const [run, onlyGame] = [await savedData("run"), await savedData("game")];
  const held = savedGames();
  let showing = new AbortController();

  async function route() {
    showing.abort();
    showing = new AbortController();
    const { signal } = showing;
    const unpack = held.get(addressNumber("game") ?? 0);
    const game = unpack ? await unpack() : onlyGame;
    if (signal.aborted) return;
    if (game) {
      showGame(root, game, createStage, run && backToRun(""), signal);
      if (run) scrollTo(0, 0);
    } else {
      showRun(root, run, {
        back: null,
        held,
        linkTo: (number, state) => `#${state}&game=${number}`,
      });
    }
  }

  onNavigation(route);
  await route();
}
