// Steps through 2,000 plies, one at each frame of the screen, and compares with an idle page.
import { browser, closeBrowser, DESKTOP } from "../../browser/browser.js";
import { scratch, view } from "../../browser/programs.js";
import { own } from "../commands/shell.js";
import { idle, longGame, step } from "./pages.js";

const PLIES = 2000;
const IDLE_FRAMES = 120;

const rate = (gaps) => (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
const quantile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.floor(values.length * share)];

own.time(longGame(PLIES), scratch);
const url = view("game.json", "--analyse", "--nodes", 1);
for (const viewpoint of ["all", "1"]) {
  const page = await (await browser()).newPage(DESKTOP);
  await page.goto(`${url}#ply=0&view=${viewpoint}`);
  await page.getByRole("slider").waitFor();
  const atRest = await idle(page, IDLE_FRAMES);
  const { gaps, work } = await step(page, PLIES);
  console.log(
    `view=${viewpoint}: ${rate(gaps).toFixed(1)} plies a second, ${(rate(gaps) / rate(atRest.gaps)).toFixed(3)} of the idle frame rate;`,
    `script and layout take ${quantile(work, 0.5).toFixed(1)} ms a ply (median), ${quantile(work, 0.99).toFixed(1)} ms (99th percentile)`,
  );
  await page.close();
}
await closeBrowser();
