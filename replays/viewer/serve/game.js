// The screen of one replay, of any game.
import { homeLink } from "viewer/serve/links.js";
import { onNavigation } from "viewer/shell/address.js";
import { showGame } from "viewer/shell/game_page.js";

/** @import { Game, StageFactory } from "viewer/shell/model.js" */

/**
 * @template {Game} G
 * @param {HTMLElement} root
 * @param {G} game
 * @param {StageFactory<G>} createStage
 * @returns {() => void} As showGame's.
 */
export function show(root, game, createStage) {
  let showing = new AbortController();
  let redraw = () => {};
  function route() {
    showing.abort();
    showing = new AbortController();
    redraw = showGame(root, game, createStage, homeLink(), showing.signal);
  }
  onNavigation(route);
  route();
  return () => redraw();
}
