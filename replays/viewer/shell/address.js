// The state in the URL's fragment, such as #game=7&ply=31&view=2.

// Browsers refuse more than about 100 changes of address in 30 seconds, and a held key makes 900.
const BURST = 40;
const REFILL_MS = 500;

let allowance = BURST;
let counted = 0;
let timer = 0;

export function readAddress() {
  return new URLSearchParams(location.hash.slice(1));
}

/**
 * A whole number in the address, if there is one.
 * @param {string} name
 */
export function addressNumber(name) {
  const text = readAddress().get(name) ?? "";
  return /^\d+$/.test(text) ? Number(text) : undefined;
}

/**
 * Changes the given values and keeps the rest, adding nothing to the history.
 * @param {Record<string, string | number>} values An empty string removes its name.
 */
export function writeAddress(values) {
  clearTimeout(timer);
  const now = performance.now();
  allowance = Math.min(BURST, allowance + (now - counted) / REFILL_MS);
  counted = now;
  if (allowance < 1) {
    timer = setTimeout(writeAddress, (1 - allowance) * REFILL_MS, values);
    return;
  }
  allowance -= 1;
  const address = readAddress();
  for (const [name, value] of Object.entries(values)) {
    if (value === "") address.delete(name);
    else address.set(name, String(value));
  }
  history.replaceState(null, "", `#${address}`);
}

/**
 * Hears of each change made by a link, by the history or by typing.
 * @param {() => void} listener
 */
export function onNavigation(listener) {
  addEventListener("hashchange", () => {
    clearTimeout(timer);
    listener();
  });
}
