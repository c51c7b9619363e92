// The peak memory of `referee view` for large castles, and how long their pages take to open.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { browser, button, closeBrowser, DESKTOP } from "../../browser/browser.js";
import { referee, run, scratch } from "../../browser/programs.js";

for (const size of ["4x50x50", "4x100x100"]) {
  for (const copies of [1, 4]) {
    const game = ["builtin:explorer", "--copies", copies, "--size", size, "--seed", 1];
    const { rooms, rounds } = JSON.parse(
      referee("castle", ...game, "--replay", "game.json", "--json"),
    );
    run("time", "-f", "%M", "-o", "peak", "referee", "view", "game.json", "--no-open");
    const peak = Number(readFileSync(join(scratch, "peak"), "utf8")) * 1024;
    const path = join(scratch, "game.html");
    const page = await (await browser()).newPage(DESKTOP);
    const began = performance.now();
    await page.goto(pathToFileURL(path).href);
    await button(page, "Forward").waitFor();
    console.log(
      `${rooms} rooms, ${copies} players, ${rounds} rounds: peak ${Math.round(peak / 1e6)} MB, ` +
        `page ${Math.round(statSync(path).size / 1e6)} MB, ` +
        `opens in ${Math.round(performance.now() - began)} ms`,
    );
    await page.close();
  }
}
await closeBrowser();
