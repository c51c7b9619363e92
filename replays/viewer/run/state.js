// How the reader has set a run's page: its filters, and how far its lists are unfolded. That is kept
// in the address, and goes along to a game, so that every way back finds the page as it was left.
import { readAddress, writeAddress } from "viewer/shell/address.js";
import { html } from "viewer/shell/dom.js";
import { icon } from "viewer/shell/widgets.js";
import { say } from "viewer/shell/words.js";

/** @import { Child } from "viewer/shell/dom.js" */
/** @import { Host } from "viewer/run/model.js" */

const MORE_ROWS = 100;

export class State {
  /** @type {Record<string, string>} */
  #values = { ...Object.fromEntries(readAddress()), game: "", from: "", at: "" };
  #host;
  #changed;

  /**
   * @param {Host} host
   * @param {() => void} changed
   */
  constructor(host, changed) {
    this.#host = host;
    this.#changed = changed;
  }

  /** @param {string} name */
  get(name) {
    return this.#values[name] ?? "";
  }

  /** @param {Record<string, string>} values An empty string is the default. */
  set(values) {
    writeAddress(Object.assign(this.#values, values));
    this.#changed();
  }

  /**
   * The part of a long list that is on show, and the button for more of it.
   * @template Item
   * @param {string} name
   * @param {Item[]} items
   * @returns {[Item[], Child]}
   */
  unfolded(name, items, first = MORE_ROWS) {
    const shown = Number(this.get(name)) || first;
    const sets = `${name}=${shown + MORE_ROWS}`;
    return [
      items.slice(0, shown),
      items.length > shown &&
        html("button", { class: "more", "data-sets": sets }, say("Show more")),
    ];
  }

  /**
   * @param {string} section With the game, it tells this link from every other on the page.
   * @param {number} game
   * @param {string} text
   * @param {string} [label]
   */
  link(section, game, text, label) {
    const at = `${section}-${game}`;
    const values = Object.entries({ ...this.#values, at }).filter(([, value]) => value !== "");
    const from = encodeURIComponent(String(new URLSearchParams(values)));
    const href = this.#host.linkTo(game, `from=${from}`);
    return html("a", { href, "data-at": at, "aria-label": label }, text);
  }

  /**
   * Hears the links and the buttons in `page`, which so need no listeners of their own and can be
   * patched. It also goes back to the link by which the reader left.
   * @param {HTMLElement} page
   */
  attend(page) {
    page.addEventListener("click", ({ target }) => {
      const pressed = target instanceof Element && target.closest("[data-at], [data-sets]");
      if (!(pressed instanceof HTMLElement)) return;
      const { at, sets, shows } = pressed.dataset;
      if (at) writeAddress({ ...this.#values, at });
      if (sets) this.set(Object.fromEntries(new URLSearchParams(sets)));
      if (shows) page.querySelector(shows)?.scrollIntoView();
    });
    const left = page.querySelector(`[data-at="${CSS.escape(readAddress().get("at") ?? "")}"]`);
    if (!(left instanceof HTMLElement)) return;
    left.scrollIntoView({ block: "center" });
    left.focus();
  }
}

/**
 * Leads from a game back to its run.
 * @param {string} page The run's address, without a fragment.
 */
export function backToRun(page) {
  const address = readAddress().get("from") ?? "";
  return html("a", { class: "back", href: `${page}#${address}` }, icon("back"), say("All games"));
}
