// Fetches what each item of the home page is, once it is on show.
import { get } from "viewer/serve/api.js";

/** @import { Item, Label } from "viewer/home/model.js" */

// A long run takes seconds to read, and must leave the browser a connection for the reader's click.
const AT_ONCE = 3;

/** @param {() => void} changed */
export function createLabels(changed) {
  /** @type {Map<string, { version: string, label: Label }>} */
  const known = new Map();
  /** @type {Set<string>} */
  const asked = new Set();

  /** @param {Item} item */
  async function ask({ path, version }) {
    asked.add(path);
    const label = await get(`/home/label?${new URLSearchParams({ path })}`).catch(() => null);
    asked.delete(path);
    // The item or the server has gone. The page's next poll shows which, or has this asked again.
    if (!label) return;
    known.set(path, { version, label });
    changed();
  }

  return {
    /** @param {Item} item */
    of: ({ path }) => known.get(path)?.label,
    /** @param {Item[]} items */
    fetch(items) {
      const stale = items.filter(
        ({ path, version }) => known.get(path)?.version !== version && !asked.has(path),
      );
      stale.slice(0, AT_ONCE - asked.size).forEach(ask);
    },
  };
}
