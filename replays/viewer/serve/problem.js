// The screen that stands in for one that cannot be shown.
import { homeLink } from "viewer/serve/links.js";
import { fill, html } from "viewer/shell/dom.js";
import { createHeader } from "viewer/shell/header.js";
import { say } from "viewer/shell/words.js";

/**
 * @param {HTMLElement} root
 * @param {{ error: string }} problem
 */
export function show(root, { error }) {
  root.className = "problem";
  fill(
    root,
    createHeader({ title: say("This cannot be shown"), result: "", facts: [] }, homeLink()),
    html("main", { class: "panel" }, html("pre", { role: "alert" }, error)),
  );
}
