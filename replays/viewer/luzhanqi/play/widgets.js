// Small pieces that the screens of play share.
import { say } from "viewer/luzhanqi/play/words.js";
import { fill, html } from "viewer/shell/dom.js";
import { capitalised } from "viewer/shell/widgets.js";

/** @import { Child } from "viewer/shell/dom.js" */

/**
 * A button that does nothing while it is dimmed. See `dim`.
 * @param {string} label
 * @param {() => unknown} act
 * @param {string} [name] Its class.
 */
export function action(label, act, name) {
  const button = html("button", { class: name }, label);
  button.addEventListener("click", () => button.ariaDisabled !== "true" && act());
  return button;
}

/**
 * Not with `disabled`, which would lose the keyboard's place.
 * @param {HTMLElement} button
 * @param {boolean} useless
 */
export function dim(button, useless) {
  button.ariaDisabled = String(useless);
}

/**
 * A row of buttons of which one is chosen.
 * @param {string} title
 * @param {string[]} labels
 * @param {number} chosen
 * @param {(index: number) => void} choose
 */
export function choices(title, labels, chosen, choose) {
  const buttons = labels.map((label, index) =>
    action(label, () => {
      show(index);
      choose(index);
    }),
  );
  const show = (/** @type {number} */ now) =>
    buttons.forEach((button, index) => (button.ariaPressed = String(index === now)));
  show(chosen);
  return html("div", { class: "choices", role: "group", "aria-label": title }, ...buttons);
}

/**
 * Shows a dialog, which any of its buttons closes, as does Escape or a click beside it.
 * @param {string} name Its class.
 * @param {string} title
 * @param {...Child} content
 */
export function openDialog(name, title, ...content) {
  const close = html("button", { class: "icon-button close", "aria-label": say("Close") }, "×");
  const dialog = html(
    "dialog",
    { class: `panel sheet ${name}`, "aria-label": title },
    html("div", {}, html("header", {}, html("h2", {}, title), close), ...content),
  );
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || (target instanceof Element && target.closest("button")))
      dialog.close();
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

/** A line for what has just happened, or gone wrong. */
export function createNotice() {
  const element = html("p", { class: "notice", role: "status" });

  /** @param {Child} text */
  function tell(text, isBad = false) {
    element.classList.toggle("bad", isBad);
    fill(element, text);
  }

  /**
   * Tells of the work's failure, if it fails.
   * @param {() => Promise<unknown>} work
   * @param {string} [lead] Goes before the cause.
   */
  async function attempt(work, lead = "") {
    try {
      await work();
    } catch (error) {
      // Any other kind is a fault of the page's own.
      if (!(error instanceof Error) || error.name !== "Error") throw error;
      tell(`${lead} ${capitalised(error.message)}`.trim(), true);
    }
  }

  return { element, tell, attempt };
}
