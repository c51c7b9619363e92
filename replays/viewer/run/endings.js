// How a run's games ended, and who forfeited.
import { NO_FILTERS } from "viewer/run/filters.js";
import { countText } from "viewer/run/games.js";
import { RESULTS } from "viewer/run/model.js";
import { html } from "viewer/shell/dom.js";
import { meter, panel } from "viewer/shell/widgets.js";
import { say } from "viewer/shell/words.js";

/** @import { Games } from "viewer/run/games.js" */
/** @import { Table } from "viewer/run/model.js" */

const FORFEITS_NAMED = 4;

/**
 * The commonest first.
 * @param {Games} games
 */
export function drawEndings({ endings, rows }) {
  const bars = [...endings]
    .sort(([, a], [, b]) => b - a)
    .map(([reason, count]) =>
      html(
        "button",
        {
          title: say("List these games"),
          "data-sets": String(new URLSearchParams({ ...NO_FILTERS, reason })),
          "data-shows": ".games",
        },
        html("span", {}, say(reason)),
        meter(count / rows.length),
        html("span", {}, countText(count)),
      ),
    );
  return bars.length > 0 && panel("endings", say("How games ended"), ...bars);
}

/**
 * A row for each offender and reason, the commonest first.
 * @param {Games} games
 * @param {string[]} names
 * @returns {Table}
 */
export function forfeitsTable({ rows }, names) {
  /** @type {Map<string, { by: string, reason: string, games: number[] }>} */
  const groups = new Map();
  for (const { number, shape } of rows.filter((row) => row.shape.forfeit)) {
    const { players, results, reason } = shape;
    const by = players
      .filter((_, seat) => players.length === 1 || RESULTS[results[seat]] !== "won")
      .map((player) => names[player])
      .sort()
      .join(", ");
    const group = groups.get(`${reason} ${by}`) ?? { by, reason, games: [] };
    groups.set(`${reason} ${by}`, group);
    group.games.push(number);
  }
  return {
    layout: "records",
    title: say("Forfeits"),
    columns: [say("Player"), say("Reason"), say("Count"), say("First games")],
    first_rows: 10,
    rows: [...groups.values()]
      .sort((a, b) => b.games.length - a.games.length)
      .map(({ by, reason, games }) => [
        by,
        say(reason),
        countText(games.length),
        { games: games.sort((a, b) => a - b).slice(0, FORFEITS_NAMED) },
      ]),
  };
}
