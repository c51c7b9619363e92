// Steps through 2,000 plies, one at each frame of the screen, and compares with an idle page.
import { browser, closeBrowser, DESKTOP } from "../../browser/browser.js";
import { checkout, referee, view } from "../../browser/programs.js";

const PLIES = 2000;
const IDLE_FRAMES = 120;

function longGame() {
  const player = `node '${checkout}/tests/benchmarks/viewer/wanderer.js'`;
  referee("play", player, player, "--name", "one", "--name", "other", "--replay", "long.json");
  return "long.json";
}

/** In the page: presses `key` at each of so many frames. Times are in milliseconds. */
async function measure({ frames, key }) {
  const gaps = [];
  const work = [];
  let last = await new Promise(requestAnimationFrame);
  while (gaps.length < frames) {
    const began = performance.now();
    dispatchEvent(new KeyboardEvent("keydown", { key }));
    document.body.getBoundingClientRect();
    work.push(performance.now() - began);
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return { gaps, work };
}

const rate = (gaps) => (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
const quantile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.floor(values.length * share)];

const url = view(longGame(), "--analyse", "--nodes", 1);
for (const viewpoint of ["all", "1"]) {
  const page = await (await browser()).newPage(DESKTOP);
  await page.goto(`${url}#ply=0&view=${viewpoint}`);
  await page.getByRole("slider").waitFor();
  const idle = await page.evaluate(measure, { frames: IDLE_FRAMES, key: "Shift" });
  const { gaps, work } = await page.evaluate(measure, { frames: PLIES, key: "ArrowRight" });
  if ((await page.getByRole("slider").inputValue()) !== String(PLIES))
    throw new Error("the page did not step");
  console.log(
    `view=${viewpoint}: ${rate(gaps).toFixed(1)} plies a second, ${(rate(gaps) / rate(idle.gaps)).toFixed(3)} of the idle frame rate;`,
    `script and layout take ${quantile(work, 0.5).toFixed(1)} ms a ply (median), ${quantile(work, 0.99).toFixed(1)} ms (99th percentile)`,
  );
  await page.close();
}
await closeBrowser();
