// The bar across the top of every page.
import { html, visible } from "viewer/shell/dom.js";
import { themeButton } from "viewer/shell/theme.js";

/** @import { Child } from "viewer/shell/dom.js" */

/**
 * Also names the browser's tab.
 * @param {{ title: string, result: string, facts: string[] }} subject
 * @param {Child} before
 * @param {...Child} tools
 */
export function createHeader({ title, result, facts }, before, ...tools) {
  document.title = visible(title);
  return html(
    "header",
    { class: "masthead" },
    before,
    html(
      "div",
      { class: "titles" },
      html("h1", {}, title),
      html(
        "p",
        {},
        html("strong", { class: "result" }, result),
        ...facts.map((fact) => html("span", {}, fact)),
      ),
    ),
    html("div", { class: "tools" }, ...tools, themeButton()),
  );
}
