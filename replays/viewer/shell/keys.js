// The keyboard, and the dialog that lists it.
import { SPEEDS } from "viewer/shell/cursor.js";
import { html } from "viewer/shell/dom.js";
import { toggleTheme } from "viewer/shell/theme.js";
import { say } from "viewer/shell/words.js";

/** @import { Cursor } from "viewer/shell/cursor.js" */

/**
 * @typedef {object} Binding
 * @property {string} help
 * @property {Record<string, () => void>} actions By the name of the key.
 */

/** @type {Record<string, string>} */
const KEY_CAPS = { ArrowLeft: "←", ArrowRight: "→", " ": say("Space"), F: "Shift F" };

/**
 * @param {Cursor} cursor
 * @param {() => void} showHelp
 * @returns {Binding[]}
 */
function bindings(cursor, showHelp) {
  const changeSpeed = (/** @type {number} */ by) => () =>
    cursor.setSpeed(SPEEDS.indexOf(cursor.speed) + by);
  const view = (/** @type {number} */ seat) => () => cursor.go({ view: seat });
  return [
    {
      help: say("Back, forward"),
      actions: { ArrowLeft: () => cursor.advance(-1), ArrowRight: () => cursor.advance(1) },
    },
    {
      help: say("Ten back, ten forward"),
      actions: { "[": () => cursor.advance(-10), "]": () => cursor.advance(10) },
    },
    {
      help: say("Start, end"),
      actions: { Home: () => cursor.go({ step: 0 }), End: () => cursor.go({ step: cursor.last }) },
    },
    {
      help: say("Next fight, previous fight"),
      actions: { f: () => cursor.goToFight(1), F: () => cursor.goToFight(-1) },
    },
    { help: say("Play or pause"), actions: { " ": () => cursor.togglePlay() } },
    { help: say("Slower, faster"), actions: { "-": changeSpeed(-1), "+": changeSpeed(1) } },
    {
      help: say("Everything, or what one player knew"),
      actions: { 0: view(0), 1: view(1), 2: view(2) },
    },
    { help: say("Next viewpoint"), actions: { v: () => cursor.nextView() } },
    { help: say("Light or dark"), actions: { t: toggleTheme } },
    { help: say("This list"), actions: { "?": showHelp } },
  ];
}

/**
 * Whether the browser has its own use for the key, such as Space on a button reached with Tab.
 * @param {KeyboardEvent} event
 * @param {boolean} tabbed
 */
function isTaken(event, tabbed) {
  if (event.ctrlKey || event.altKey || event.metaKey) return true;
  if (!(event.target instanceof Element)) return false;
  if (event.target.matches("textarea, input:not([type=range])")) return true;
  return tabbed && event.key === " " && event.target.matches("button, select");
}

/**
 * Listens until the signal aborts, and returns the help dialog.
 * @param {Cursor} cursor
 * @param {AbortSignal} signal
 */
export function bindKeys(cursor, signal) {
  const dialog = html("dialog", {
    class: "panel keys",
    "aria-label": say("Keys"),
    click: () => dialog.close(),
  });
  const all = bindings(cursor, () => dialog.showModal());
  const caps = (/** @type {Binding} */ { actions }) =>
    Object.keys(actions).map((key) => html("kbd", {}, KEY_CAPS[key] ?? key));
  const rows = all.flatMap((binding) => [
    html("dt", {}, ...caps(binding)),
    html("dd", {}, binding.help),
  ]);
  dialog.append(
    html("h2", {}, say("Keys")),
    html("dl", {}, ...rows),
    html("button", {}, say("Close")),
  );

  const actions = new Map(all.flatMap((binding) => Object.entries(binding.actions)));
  let tabbed = false;
  addEventListener("pointerdown", () => (tabbed = false), { signal });
  addEventListener(
    "keydown",
    (event) => {
      tabbed ||= event.key === "Tab";
      const action = actions.get(event.key);
      if (!action || dialog.open || isTaken(event, tabbed)) return;
      event.preventDefault();
      action();
    },
    { signal },
  );
  return dialog;
}
