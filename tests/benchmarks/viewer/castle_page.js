// The pages of games in large castles, and how long they take to open.
import { browser, closeBrowser, DESKTOP } from "../../browser/browser.js";
import { referee } from "../../browser/programs.js";
import { measureView } from "./measure.js";
import { timeOpening } from "./pages.js";

for (const [size, player, copies] of [
  ["4x50x50", "explorer", 1],
  ["4x50x50", "explorer", 4],
  ["4x50x50", "dfs", 1],
  ["4x100x100", "explorer", 4],
]) {
  const game = [`builtin:${player}`, "--copies", copies, "--size", size, "--seed", 1];
  const { rooms, rounds } = JSON.parse(
    referee("castle", ...game, "--replay", "game.json", "--json"),
  );
  const { url, figures } = measureView("game.json");
  const page = await (await browser()).newPage(DESKTOP);
  const seconds = await timeOpening(page, () => page.goto(url));
  console.log(
    `${rooms} rooms, ${copies} x ${player}, ${rounds} rounds: ${figures}, ` +
      `opens in ${Math.round(1000 * seconds)} ms`,
  );
  await page.close();
}
await closeBrowser();
