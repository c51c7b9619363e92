// The Luzhanqi stage: the board between the two players' trays, and the engine's panels.
import { createAnalysis } from "viewer/luzhanqi/analysis.js";
import { describePly } from "viewer/luzhanqi/captions.js";
import { CHINESE } from "viewer/luzhanqi/chinese.js";
import { Layout } from "viewer/luzhanqi/layout.js";
import { drawOverlay, drawTrail } from "viewer/luzhanqi/marks.js";
import { createOddsCard } from "viewer/luzhanqi/odds_card.js";
import { restoreMoves } from "viewer/luzhanqi/packed_moves.js";
import { restoreOdds } from "viewer/luzhanqi/packed_odds.js";
import { createPieces } from "viewer/luzhanqi/pieces.js";
import { Sight } from "viewer/luzhanqi/sight.js";
import { drawTerrain } from "viewer/luzhanqi/terrain.js";
import { createTray } from "viewer/luzhanqi/trays.js";
import { say, weave } from "viewer/luzhanqi/words.js";
import { fill, html, svg } from "viewer/shell/dom.js";
import { panel } from "viewer/shell/widgets.js";
import { addChinese } from "viewer/shell/words.js";

/** @import { Look, Luzhanqi } from "viewer/luzhanqi/model.js" */
/** @import { StageFactory } from "viewer/shell/model.js" */

addChinese(CHINESE);

/** @param {Sight} sight */
export function createBoard(sight) {
  let layout = new Layout(sight.game.board, 0);
  let drawnView = -1;
  const terrain = svg("g", { "aria-hidden": "true" });
  const trail = svg("g");
  const pieces = createPieces(sight);
  const overlay = svg("g", { class: "marks" });
  const attributes = {
    class: "board",
    viewBox: `0 0 ${layout.width} ${layout.height}`,
    role: "group",
    "aria-label": say("Board"),
  };

  /**
   * @param {Look} moment
   * @param {boolean} animate
   */
  function show(moment, animate) {
    if (moment.view !== drawnView) {
      drawnView = moment.view;
      layout = new Layout(sight.game.board, moment.view);
      fill(terrain, ...drawTerrain(sight, layout, moment.view));
    }
    fill(trail, ...drawTrail(sight, moment, layout));
    pieces.show(moment, layout, animate);
    fill(overlay, ...drawOverlay(sight, moment, layout));
  }

  return { element: svg("svg", attributes, terrain, trail, pieces.element, overlay), show };
}

function invitation() {
  const option = html("code", {}, "--analyse");
  return panel(
    "invitation",
    say("Analysis"),
    html(
      "p",
      { class: "quiet" },
      ...weave(
        "Make this page with {0} for the win chance, the engine's preferred moves and the biggest mistakes.",
        option,
      ),
    ),
  );
}

/** @type {StageFactory<Luzhanqi>} */
export function createStage(game, go) {
  restoreMoves(game);
  restoreOdds(game);
  const sight = new Sight(game);
  const board = createBoard(sight);
  const [far, near] = [createTray(sight), createTray(sight)];
  const table = html("div", { class: "table" }, far.element, board.element, near.element);
  const odds = createOddsCard(sight, table);
  table.append(odds.element);
  const analysis = game.analysis && createAnalysis(sight, go);
  return {
    board: table,
    panels: analysis?.panels ?? [invitation()],
    describe: (moment) => describePly(sight, moment),
    show(moment, animate) {
      const look = analysis?.look(moment) ?? moment;
      board.show(look, animate);
      far.show(moment, moment.view === 2 ? 1 : 2);
      near.show(moment, moment.view === 2 ? 2 : 1);
      analysis?.show(look);
      odds.show(moment);
    },
  };
}
