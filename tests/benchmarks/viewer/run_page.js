// The saved pages of a match of 1,000 short games, and of two teams in 100 castles.
import { browser, closeBrowser, DESKTOP, text } from "../../browser/browser.js";
import { referee } from "../../browser/programs.js";
import { measureView } from "./measure.js";
import { timeOpening } from "./pages.js";

for (const [name, ...options] of [
  ["match", "builtin:greedy", "builtin:random", "--games", 1000],
  ["castle", "builtin:dfs", "--vs", "builtin:explorer", "--games", 100],
]) {
  referee(name, ...options, "--seed", 1, "--out", name);
  const { url, figures } = measureView(name, `${name}/games.jsonl`);
  const page = await (await browser()).newPage(DESKTOP);
  await page.goto(url);
  console.log(`${name}: ${figures}\n${await text(page, ".games .choice")}`);
  const seconds = await timeOpening(page, () => page.locator(".games a").last().click());
  console.log(`a game opens in ${Math.round(1000 * seconds)} ms`);
  await page.close();
}
await closeBrowser();
