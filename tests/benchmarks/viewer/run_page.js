// Makes, opens and filters the page of a 10,000-game match.
import { statSync } from "node:fs";

import { browser, button, closeBrowser, DESKTOP } from "../../browser/browser.js";
import { referee, view } from "../../browser/programs.js";

async function timed(label, work) {
  const began = performance.now();
  const result = await work();
  console.log(`${label}: ${Math.round(performance.now() - began)} ms`);
  return result;
}

referee(
  "match",
  "builtin:rusher",
  "builtin:random",
  "--games",
  10_000,
  "--seed",
  1,
  "--out",
  "match",
);
const url = await timed("referee view", () => view("match"));
console.log(`page: ${(statSync(new URL(url)).size / 1e6).toFixed(1)} MB`);
const page = await (await browser()).newPage(DESKTOP);
await timed("load", () => page.goto(url));
await timed("filter", () => page.getByLabel("Player", { exact: true }).selectOption("rusher"));
await page.getByLabel("Only those in this page").check();
await timed("open a game", async () => {
  await page.locator(".games a").first().click();
  await button(page, "Forward").waitFor();
});
await closeBrowser();
