// The page of a match or a tournament.
import { createGameList } from "viewer/run/game_list.js";
import { createTable } from "viewer/run/table.js";
import { createTrace } from "viewer/run/trace.js";
import { addressNumber } from "viewer/shell/address.js";
import { fill, html } from "viewer/shell/dom.js";
import { createHeader } from "viewer/shell/header.js";
import { commandLine, meter, panel } from "viewer/shell/widgets.js";

/** @import { GameList, Run } from "viewer/run/model.js" */

/**
 * How the games ended, commonest first.
 * @param {GameList} list
 * @param {(reason: number) => void} choose
 */
function createEndings({ endings }, choose) {
  const total = endings.reduce((sum, { games }) => sum + games, 0);
  const bars = [...endings]
    .sort((a, b) => b.games - a.games)
    .map((ending) =>
      html(
        "button",
        { title: "List these games", click: () => choose(endings.indexOf(ending)) },
        html("span", {}, ending.reason),
        meter(ending.games / total),
        html("span", {}, ending.games.toLocaleString("en")),
      ),
    );
  return panel("endings", "How games ended", ...bars);
}

/**
 * @param {HTMLElement} root
 * @param {Run} run
 */
export function showRun(root, run) {
  const list = createGameList(run.list);
  const endings = createEndings(run.list, (reason) => {
    list.chooseReason(reason);
    list.element.scrollIntoView();
  });
  const wanted = addressNumber("game");
  const missing = wanted !== undefined && [
    `This page does not hold game ${wanted}.`,
    commandLine(`${run.list.command} ${wanted}`),
  ];
  root.className = "run";
  fill(
    root,
    createHeader(run, null),
    html(
      "main",
      {},
      missing && html("div", { class: "panel warning wide", role: "alert" }, ...missing),
      ...run.warnings.map((warning) => html("p", { class: "panel warning wide" }, warning)),
      ...run.tables.map(createTable),
      ...run.traces.map(createTrace),
      endings,
      list.element,
    ),
  );
}
