// Saved pages in a browser: a long game to show, and the time of opening it and stepping through it.
import { button } from "../../browser/browser.js";
import { checkout } from "../../browser/programs.js";
import { word } from "../commands/shell.js";

/** A player that makes half of so many plies, as a shell command. */
export const wanderer = (plies) =>
  `node ${word(`${checkout}tests/benchmarks/viewer/wanderer.js`)} ${plies / 2}`;

/** The shell command that saves a Luzhanqi game of so many plies as game.json. */
export function longGame(plies) {
  const player = word(wanderer(plies));
  return `referee play ${player} ${player} --name one --name other --margin 10s --replay game.json`;
}

/** The seconds from `act()` until `page` shows a game. */
export async function timeOpening(page, act) {
  const began = performance.now();
  await act();
  await button(page, "Forward").waitFor();
  return (performance.now() - began) / 1000;
}

/** In the page: presses `key` at each of so many frames. Times are in milliseconds. */
async function pressAtEachFrame({ frames, key }) {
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

export const idle = (page, frames) => page.evaluate(pressAtEachFrame, { frames, key: "Shift" });

/** Steps at each of so many frames. `gaps` are the times between frames, and `work` the page's. */
export async function step(page, frames) {
  const position = async () => Number(await page.getByRole("slider").inputValue());
  const first = await position();
  const times = await page.evaluate(pressAtEachFrame, { frames, key: "ArrowRight" });
  if ((await position()) !== first + frames) throw new Error("the page did not step");
  return times;
}
