// Starts any of the server's screens, with the data that came in its page.
import { CHINESE } from "viewer/serve/chinese.js";
import { html } from "viewer/shell/dom.js";
import { followSystemTheme } from "viewer/shell/theme.js";
import { addChinese } from "viewer/shell/words.js";

addChinese(CHINESE);

/**
 * @param {(root: HTMLElement, data: any, createStage: any) => void} show The screen.
 * @param {unknown} createStage
 */
export function start(show, createStage) {
  followSystemTheme();
  const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
  show(document.body.appendChild(html("div")), data, createStage);
}
