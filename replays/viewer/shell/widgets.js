// Small pieces that every page uses.
import { fill, html, svg } from "viewer/shell/dom.js";
import { say } from "viewer/shell/words.js";

/** @import { Child } from "viewer/shell/dom.js" */

const SEAT_COLOURS = 8;

// Strokes on a 24 by 24 grid.
const ICONS = {
  start: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-7 7 7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  forward: "M9 5l7 7-7 7",
  end: "M18 5v14M6 5l8 7-8 7",
  lastFight: "M7 8l-4 4 4 4M11 6l10 12M21 6L11 18M10.5 14.5l4 3.5M21.5 14.5l-4 3.5",
  nextFight: "M17 8l4 4-4 4M3 6l10 12M13 6L3 18M2.5 14.5l4 3.5M13.5 14.5l-4 3.5",
  theme: "M20 14a8.5 8.5 0 1 1-10-10 6.5 6.5 0 0 0 10 10z",
  keys: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );
}

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => void} click
 * @param {string} [key] Named in the tooltip.
 */
export function iconButton(name, label, click, key) {
  const title = key ? `${label} (${key})` : label;
  return html("button", { class: "icon-button", "aria-label": label, title, click }, icon(name));
}

/**
 * The class that sets --seat and --on-seat to a seat's colours.
 * @param {number} seat
 */
export function seatClass(seat) {
  return `seat-${((seat - 1) % SEAT_COLOURS) + 1}`;
}

/**
 * A seat's number in its colour, so that colour is never the only sign.
 * @param {number} seat
 */
export function seatChip(seat) {
  return html("span", { class: `chip ${seatClass(seat)}`, title: say("Player {0}", seat) }, seat);
}

const OUTCOMES = { won: say("Won|game"), lost: say("Lost|game"), drew: say("Drew|game") };

/**
 * How the game ended for a player.
 * @param {keyof typeof OUTCOMES} outcome
 */
export function outcomeTag(outcome) {
  return html("span", { class: `outcome ${outcome}` }, OUTCOMES[outcome]);
}

/**
 * Scrolls to an element whose middle is off the screen, as the board can be on a phone.
 * @param {Element} element
 */
export function bringIntoSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  const middle = (top + bottom) / 2;
  if (middle < 0 || middle > innerHeight) element.scrollIntoView();
}

/**
 * @param {string} name Its class.
 * @param {string} title
 * @param {...Child} content
 */
export function panel(name, title, ...content) {
  return html(
    "section",
    { class: `panel ${name}`, "aria-label": title },
    html("h2", {}, title),
    ...content,
  );
}

/**
 * A bar filled from the left.
 * @param {number} fraction
 */
export function meter(fraction) {
  return html(
    "span",
    { class: "meter" },
    html("span", { style: `width:${Math.min(fraction, 1) * 100}%` }),
  );
}

/**
 * A shell command with a button that copies it.
 * @param {string} command
 */
export function commandLine(command) {
  const code = html("code", {}, command);
  const button = html("button", { "aria-label": say("Copy the command") }, say("Copy"));
  button.addEventListener("click", () => {
    getSelection()?.selectAllChildren(code);
    navigator.clipboard?.writeText(command).then(
      () => fill(button, say("Copied")),
      () => fill(button, say("Selected")),
    );
  });
  return html("div", { class: "command" }, code, button);
}

/** @param {number} ms */
export function duration(ms) {
  if (ms >= 1000) return `${Number((ms / 1000).toFixed(2))} s`;
  if (ms < 1) return `${Math.round(ms * 1000)} µs`;
  return `${Number(ms.toFixed(ms < 100 ? 1 : 0))} ms`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
