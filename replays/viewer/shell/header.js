// The bar across the top of every page.
import { html, visible } from "viewer/shell/dom.js";
import { themeButton } from "viewer/shell/theme.js";
import { isChinese, switchLanguage, tell } from "viewer/shell/words.js";

/** @import { Child } from "viewer/shell/dom.js" */
/** @import { Phrase } from "viewer/shell/words.js" */

/** It is in the language that it leads to, for a reader who cannot read the page. */
function languageButton() {
  const [lang, label, name] = isChinese ? ["en", "EN", "English"] : ["zh-Hans", "中文", "中文"];
  return html(
    "button",
    { class: "icon-button language", lang, title: name, "aria-label": name, click: switchLanguage },
    label,
  );
}

/**
 * Also names the browser's tab.
 * @param {{ title: Phrase, result: Phrase, facts: Phrase[] }} subject
 * @param {Child} before
 * @param {...Child} tools
 */
export function createHeader({ title, result, facts }, before, ...tools) {
  document.title = visible(tell(title));
  return html(
    "header",
    { class: "masthead" },
    before,
    html(
      "div",
      { class: "titles" },
      html("h1", {}, tell(title)),
      html(
        "p",
        {},
        html("strong", { class: "result" }, tell(result)),
        ...facts.map((fact) => html("span", {}, tell(fact))),
      ),
    ),
    html("div", { class: "tools" }, ...tools, languageButton(), themeButton()),
  );
}
