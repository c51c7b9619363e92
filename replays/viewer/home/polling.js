// Keeps a page up to date by asking again and again. A stream would hold one of the six connections
// that a browser allows all its tabs.
import { fill, html } from "viewer/shell/dom.js";

// However slow an answer is, asking takes no more than about this share of the server's time.
const MOST_SHARE = 0.2;

/**
 * Returns the alert that says why the page is out of date, while it is.
 * @param {number} pause In milliseconds.
 * @param {() => Promise<void>} ask
 */
export function poll(pause, ask) {
  const alert = html("p", { class: "panel warning", role: "alert", hidden: true });
  async function round() {
    const began = performance.now();
    try {
      if (!document.hidden) await ask();
      alert.hidden = true;
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      if (alert.textContent !== message) fill(alert, message);
      alert.hidden = false;
    }
    setTimeout(round, Math.max(pause, (performance.now() - began) / MOST_SHARE));
  }
  setTimeout(round, pause);
  return alert;
}
