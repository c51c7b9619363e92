// Light or dark: as the system has it, until the reader chooses.
import { recall, remember } from "viewer/shell/choices.js";
import { iconButton } from "viewer/shell/widgets.js";
import { say } from "viewer/shell/words.js";

const system = matchMedia("(prefers-color-scheme: dark)");
const page = document.documentElement.dataset;

export function followSystemTheme() {
  const follow = () => (page.theme = recall("theme") ?? (system.matches ? "dark" : "light"));
  system.onchange = follow;
  follow();
}

export function toggleTheme() {
  page.theme = page.theme === "dark" ? "light" : "dark";
  remember("theme", page.theme);
}

export function themeButton() {
  return iconButton("theme", say("Light or dark"), toggleTheme);
}
