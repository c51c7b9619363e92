// Rows for saved pages in Chromium: opening them, and stepping through a game.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { browser, DESKTOP } from "../../browser/browser.js";
import { idle, step, timeOpening } from "../viewer/pages.js";
import { peakOf } from "../viewer/server.js";
import { GAMES, runOf } from "./games.js";

async function processes() {
  const session = await (await browser()).newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return processInfo;
}

async function inNewPage(use) {
  const page = await (await browser()).newPage({ ...DESKTOP, locale: "en-GB" });
  try {
    return await use(page);
  } finally {
    await page.close();
  }
}

/** `act()` gives its seconds. CPU time is the whole browser's, and memory its largest page's. */
async function measured(act) {
  const before = new Map((await processes()).map(({ id, cpuTime }) => [id, cpuTime]));
  const seconds = await act();
  const after = await processes();
  return {
    seconds,
    cpu: after.reduce((sum, { id, cpuTime }) => sum + cpuTime - (before.get(id) ?? 0), 0),
    peak: Math.max(...after.filter(({ type }) => type === "renderer").map(({ id }) => peakOf(id))),
  };
}

const saved = (build, input, source) =>
  join(build.input(`${input}; referee view ${source} --no-open -o page.html`), "page.html");

/** Opening a page that is as large as `file`, but has only a button. */
async function bareOpening(file) {
  const bare = `${file}.bare.html`;
  writeFileSync(bare, `<button>Forward</button><!--${"x".repeat(readFileSync(file).length)}-->`);
  const open = (page) => timeOpening(page, () => page.goto(pathToFileURL(bare).href));
  return [["an empty page", await inNewPage(open)]];
}

/** `open(page, url)` ends at a game. */
function opening(name, [unit, sizes], input, source, open) {
  async function measure(build, n) {
    const file = saved(build, input(n), source);
    const cost = await inNewPage((page) =>
      measured(() => timeOpening(page, () => open(page, pathToFileURL(file).href))),
    );
    return { ...cost, limit: () => bareOpening(file) };
  }
  return { name, unit, sizes, measure };
}

const IDLE_FRAMES = 6;
const secondsOf = ({ gaps }) => gaps.reduce((sum, gap) => sum + gap) / 1000;

function stepping(game) {
  const measure = (build, n) =>
    inNewPage(async (page) => {
      const [, [, longest]] = game.length;
      const url = pathToFileURL(saved(build, game.oneGame(longest), "game.json")).href;
      await timeOpening(page, () => page.goto(url));
      const frame = Math.min(...(await idle(page, IDLE_FRAMES)).gaps) / 1000;
      const cost = await measured(async () => secondsOf(await step(page, n)));
      return { ...cost, limit: () => [["frames", n * frame]] };
    });
  return { name: `${game.name}: page, stepping`, unit: "steps", sizes: [5, 50], measure };
}

export const pageRows = GAMES.flatMap((game) => [
  opening(`${game.name}: page of a replay`, game.length, game.oneGame, "game.json", (page, url) =>
    page.goto(url),
  ),
  opening(
    `${game.name}: page of a run, and a game in it`,
    ["games", game.programGames],
    (n) => `${game.builtIn} ${runOf(n)}`,
    "run",
    async (page, url) => {
      await page.goto(url);
      await page.locator(".games a").first().click();
    },
  ),
  stepping(game),
]);
