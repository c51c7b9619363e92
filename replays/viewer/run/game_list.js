// Every game of a run, to filter and open.
import { chosenGames, drawFilters, resultText } from "viewer/run/filters.js";
import { countText } from "viewer/run/games.js";
import { RESULTS } from "viewer/run/model.js";
import { patch } from "viewer/run/patch.js";
import { html } from "viewer/shell/dom.js";
import { commandLine, panel } from "viewer/shell/widgets.js";
import { say, tell } from "viewer/shell/words.js";

/** @import { Games, Row } from "viewer/run/games.js" */
/** @import { Host, Run } from "viewer/run/model.js" */
/** @import { State } from "viewer/run/state.js" */

/**
 * @param {Run} run
 * @param {Row} row
 * @param {State} state
 * @param {Host} host
 */
function drawRow(run, { number, shape, length }, state, { held }) {
  const seats = shape.players.map((player, seat) => {
    const result = RESULTS[shape.results[seat]];
    return html(
      "span",
      { class: "entrant", "data-outcome": result },
      run.players[player],
      " ",
      html("small", {}, resultText(result)),
    );
  });
  const open =
    held && !held.has(number)
      ? run.command && html("code", { title: `${run.command} ${number}` }, `--game ${number}`)
      : state.link("games", number, say("Open"), say("Open game {0}", number));
  return html(
    "tr",
    {},
    html("th", { scope: "row" }, number),
    html("td", { class: "entrants" }, ...seats),
    html("td", {}, say(shape.reason)),
    html("td", { "data-label": tell(run.length) }, length),
    html("td", {}, open),
  );
}

/**
 * What a saved page has had to leave out, and how to see it.
 * @param {Run} run
 * @param {number} held
 */
function drawChoice({ games, command, odds_tolerance: tolerance }, held) {
  const all = held >= games;
  const hasMore = Boolean(command) && (Boolean(tolerance) || !all);
  const sentences = [
    all
      ? say("This page holds every game.")
      : say(
          "This page holds {0} of the {1} games: forfeits first, then those that went worst.",
          countText(held),
          countText(games),
        ),
    tolerance && say("To save room, odds may be off by up to {0} points.", tolerance),
    hasMore && say("`referee serve` opens any game in full, and so does this:"),
  ];
  return [
    html("p", { class: "choice" }, sentences.filter(Boolean).join(" ")),
    hasMore && commandLine(`${command} N`),
  ];
}

/**
 * @param {Run} first The run as it first came.
 * @param {Games} games
 * @param {State} state
 * @param {Host} host
 */
export function createGameList(first, games, state, host) {
  const filters = html("div", {
    input({ target }) {
      const { name, value } = /** @type {HTMLInputElement} */ (target);
      state.set({ [name]: value, rows: "" });
    },
  });
  const list = html("div");
  const { held } = host;
  const choice = held ? drawChoice(first, held.size) : [];
  const element = panel("games wide", say("Games"), ...choice, filters, list);

  /** @param {Run} run */
  function show(run) {
    patch(filters, drawFilters(run, games, state, held !== undefined && held.size < run.games));
    for (const control of filters.querySelectorAll("select, input")) {
      const field = /** @type {HTMLInputElement} */ (control);
      if (field.value !== state.get(field.name)) field.value = state.get(field.name);
    }
    const chosen = chosenGames(run, games, state, host);
    const [rows, more] = state.unfolded("rows", chosen);
    const columns = [
      say("Game"),
      say("Players, in order of play"),
      say("Reason"),
      tell(run.length),
      "",
    ];
    const count = say("{0} of {1} games", countText(chosen.length), countText(games.rows.length));
    patch(
      list,
      html(
        "div",
        {},
        // A screen reader would read out a live run's count every second.
        html("p", { class: "tally quiet", role: !run.live && "status" }, count),
        html(
          "table",
          {},
          html(
            "thead",
            {},
            html("tr", {}, ...columns.map((name) => html("th", { scope: "col" }, name))),
          ),
          html("tbody", {}, ...rows.map((row) => drawRow(run, row, state, host))),
        ),
        more,
      ),
    );
  }

  return { element, show };
}
