// Every game of a run, to filter and open. The filters are kept in the address.
import { readAddress, writeAddress } from "viewer/shell/address.js";
import { fill, html } from "viewer/shell/dom.js";
import { capitalised, commandLine, panel } from "viewer/shell/widgets.js";

/** @import { GameList, Row } from "viewer/run/model.js" */

const PAGE_ROWS = 100;

/** @param {number} number */
function isEmbedded(number) {
  return document.getElementById(`game-${number}`) !== null;
}

/**
 * A menu of `words`, whose `chosen()` is an index into them, or -1 for any.
 * @param {string} name
 * @param {string[]} words
 * @param {() => void} changed
 */
function createFilter(name, words, changed) {
  const options = ["Any", ...words].map((word) => html("option", {}, word));
  const menu = html("select", { "aria-label": capitalised(name) }, ...options);
  menu.selectedIndex = words.indexOf(readAddress().get(name) ?? "") + 1;
  const chosen = () => menu.selectedIndex - 1;
  /** @param {number} index */
  function choose(index) {
    menu.selectedIndex = index + 1;
    writeAddress({ [name]: words[index] ?? "" });
    changed();
  }
  menu.addEventListener("change", () => choose(chosen()));
  return { element: html("label", {}, capitalised(name), menu), options, chosen, choose };
}

/**
 * @param {GameList} list
 * @param {Row} row
 */
function drawRow(list, [number, players, outcomes, ending, length]) {
  const address = readAddress();
  address.set("game", String(number));
  const seats = players.map((player, seat) => {
    const outcome = list.outcomes[outcomes[seat]];
    return html(
      "span",
      { class: "entrant", "data-outcome": outcome },
      list.players[player],
      " ",
      html("small", {}, outcome),
    );
  });
  const open = html("a", { href: `#${address}`, "aria-label": `Open game ${number}` }, "Open");
  return html(
    "tr",
    {},
    html("th", { scope: "row" }, number),
    html("td", { class: "entrants" }, ...seats),
    html("td", {}, list.endings[ending].reason),
    html("td", {}, length),
    html(
      "td",
      {},
      isEmbedded(number)
        ? open
        : html("code", { title: `${list.command} ${number}` }, `--game ${number}`),
    ),
  );
}

/** @param {GameList} list */
export function createGameList(list) {
  const player = createFilter("player", list.players, refilter);
  const result = createFilter("result", list.outcomes, refilter);
  const reason = createFilter(
    "reason",
    list.endings.map((ending) => ending.reason),
    refilter,
  );
  const openable = html("input", { type: "checkbox", change: refilter });
  const partial = !list.rows.every(([number]) => isEmbedded(number));
  const count = html("span", { class: "quiet", role: "status" });
  const body = html("tbody");
  const more = html("button", { class: "more", click: extend }, "Show more");
  /** @type {Row[]} */
  let matching = [];

  /** @param {Row} row */
  function matches([number, players, outcomes, why]) {
    // A result is the chosen player's, in whichever seat, or else the first seat's.
    const seatMatches = (/** @type {number} */ who, /** @type {number} */ seat) =>
      (player.chosen() < 0 ? seat === 0 : who === player.chosen()) &&
      [-1, outcomes[seat]].includes(result.chosen());
    return (
      [-1, why].includes(reason.chosen()) &&
      players.some(seatMatches) &&
      (!openable.checked || isEmbedded(number))
    );
  }

  function extend() {
    const shown = body.childElementCount;
    body.append(...matching.slice(shown, shown + PAGE_ROWS).map((row) => drawRow(list, row)));
    more.hidden = body.childElementCount === matching.length;
  }

  function refilter() {
    const whose = list.players[player.chosen()] ?? "Player 1";
    list.outcomes.forEach((outcome, index) =>
      fill(result.options[index + 1], `${whose} ${outcome}`),
    );
    matching = list.rows.filter(matches);
    fill(
      count,
      `${matching.length.toLocaleString("en")} of ${list.rows.length.toLocaleString("en")} games`,
    );
    fill(body);
    extend();
  }

  refilter();
  const columns = ["Game", "Players, in order of play", "Reason", capitalised(list.length), ""];
  const element = panel(
    "games wide",
    "Games",
    html("p", { class: "choice" }, list.choice),
    partial && commandLine(`${list.command} N`),
    html(
      "div",
      { class: "filters" },
      player.element,
      result.element,
      reason.element,
      partial && html("label", {}, openable, "Only those in this page"),
      count,
    ),
    html(
      "div",
      { class: "scrolls" },
      html(
        "table",
        {},
        html(
          "thead",
          {},
          html("tr", {}, ...columns.map((name) => html("th", { scope: "col" }, name))),
        ),
        body,
      ),
    ),
    more,
  );
  return { element, chooseReason: reason.choose };
}
