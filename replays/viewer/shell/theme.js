// Light or dark: as the system has it, until the reader chooses.
import { iconButton } from "viewer/shell/widgets.js";

const system = matchMedia("(prefers-color-scheme: dark)");
const page = document.documentElement.dataset;

export function followSystemTheme() {
  system.onchange = () => (page.theme = system.matches ? "dark" : "light");
  page.theme = system.matches ? "dark" : "light";
}

export function toggleTheme() {
  system.onchange = null;
  page.theme = page.theme === "dark" ? "light" : "dark";
}

export function themeButton() {
  return iconButton("theme", "Light or dark", toggleTheme);
}
