// The controls that choose among a run's games, and the choice that they make.
import { RESULTS } from "viewer/run/model.js";
import { html } from "viewer/shell/dom.js";
import { say, tell } from "viewer/shell/words.js";

/** @import { Games, Row } from "viewer/run/games.js" */
/** @import { Host, Run, Shape } from "viewer/run/model.js" */
/** @import { State } from "viewer/run/state.js" */

export const NO_FILTERS = Object.fromEntries(
  ["player", "result", "reason", "least", "most", "number", "held", "rows"].map((name) => [
    name,
    "",
  ]),
);

/** @type {Map<string, (a: Row, b: Row) => number>} */
const ORDERS = new Map([
  ["", (a, b) => a.number - b.number],
  ["latest", (a, b) => b.number - a.number],
  ["longest", (a, b) => b.length - a.length || a.number - b.number],
  ["shortest", (a, b) => a.length - b.length || a.number - b.number],
]);

/**
 * @param {Run} run
 * @param {Games} games
 * @param {State} state
 * @param {Host} host
 */
export function chosenGames({ players }, { shapes, rows }, state, { held }) {
  const allows = (/** @type {string} */ name, /** @type {string} */ value) =>
    ["", value].includes(state.get(name));
  // A result is the chosen player's, in whichever seat, or else the first seat's.
  const fits = (/** @type {Shape} */ shape) =>
    allows("reason", shape.reason) &&
    shape.players.some(
      (player, seat) =>
        (state.get("player") ? players[player] === state.get("player") : seat === 0) &&
        allows("result", RESULTS[shape.results[seat]]),
    );
  const fitting = new Set(shapes.filter(fits));
  const least = Number(state.get("least"));
  const most = Number(state.get("most") || Infinity);
  const only = Number(state.get("number"));
  const among = state.get("held") ? held : undefined;
  return rows
    .filter(({ shape, length }) => fitting.has(shape) && length >= least && length <= most)
    .filter(({ number }) => (!only || number === only) && (among?.has(number) ?? true))
    .sort(ORDERS.get(state.get("order")) ?? ORDERS.get(""));
}

/**
 * @param {string} result
 * @param {string} [player]
 */
export function resultText(result, player) {
  const word = say(result === "won" ? "won" : result === "drew" ? "drew" : "lost");
  return player ? `${player} ${word}` : word;
}

/**
 * Each control has the name of its value in the state.
 * @param {Run} run
 * @param {Games} games
 * @param {State} state
 * @param {boolean} partial Whether some games cannot be opened.
 */
export function drawFilters({ players, length }, { endings, shapes }, state, partial) {
  /**
   * @param {string} name
   * @param {string} label
   * @param {string[][]} choices A value and its text.
   */
  function menu(name, label, choices) {
    const options = choices.map(([value, text]) => html("option", { value }, text));
    return html("label", {}, label, html("select", { name, "aria-label": label }, ...options));
  }
  const number = (/** @type {string} */ name, /** @type {string} */ label) =>
    html("label", {}, label, html("input", { name, type: "number", min: 0, inputmode: "numeric" }));

  const any = ["", say("Any")];
  const alone = shapes[0]?.players.length === 1;
  const whose = state.get("player") || (alone ? "" : say("Player {0}", 1));
  const results = RESULTS.filter((result) => !alone || result !== "drew");
  return html(
    "div",
    { class: "filters" },
    menu("player", say("Player"), [any, ...players.map((name) => [name, name])]),
    menu("result", say("Result"), [any, ...results.map((each) => [each, resultText(each, whose)])]),
    menu("reason", say("Reason"), [any, ...[...endings.keys()].map((each) => [each, say(each)])]),
    menu("order", say("Order"), [
      ["", say("Earliest first")],
      ["latest", say("Latest first")],
      ["longest", say("Longest first")],
      ["shortest", say("Shortest first")],
    ]),
    number("least", say("{0}, at least", tell(length))),
    number("most", say("{0}, at most", tell(length))),
    number("number", say("Game number")),
    partial &&
      menu("held", say("Show"), [
        ["", say("All games")],
        ["yes", say("Only those in this page")],
      ]),
  );
}
