// The server's home page, and its pages of runs.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";

import { assertFitsFingers, blank, CHINESE_PHONE, englishWords, open, text } from "./browser.js";
import { begin, once, referee, scratch, serve } from "./programs.js";

const folder = once(() => {
  const match = ["builtin:rusher", "builtin:random", "--max-quiet", 1, "--games", 4, "--seed", 1];
  referee("match", ...match, "--name", "甲", "--name", "乙", "--out", "home/一 & #2");
  const castle = ["builtin:dfs", "--name", "丙", "--size", "1x2x2", "--seed", 1];
  referee("castle", ...castle, "--replay", "home/三.json");
  writeFileSync(join(scratch, "home/四.json"), '{"game": "castle", "pla');
  return "home";
});

/** The page is left first, so that it does not see its server end. */
async function openServed(t, name, options) {
  const opened = [];
  t.after(() => opened[0]?.goto(blank.href));
  opened.push(await open(t, await serve(t, name), options));
  return opened[0];
}

const link = (page, name) => page.getByRole("link", { name });

describe("the home page", () => {
  test("leads to a run's games and back, and to a replay beside a damaged one", async (t) => {
    const page = await openServed(t, folder());
    await page.getByText("Cannot be read").waitFor();
    await link(page, "甲 against 乙").press("Enter");
    await page.getByLabel("Game number").fill("3");
    await link(page, "Open game 3").press("Enter");
    await page.locator(".board").waitFor();
    await link(page, "All games").click();
    assert.equal(await text(page, ".games .tally"), "1 of 4 games");
    await link(page, "Home").click();
    await page.getByRole("searchbox").fill("三");
    assert.equal(await page.locator("main li").count(), 1);
    await link(page, "丙 in the castle").click();
    await page.getByRole("slider").waitFor();
  });

  test("and a run fit a small phone, in Chinese", async (t) => {
    const page = await openServed(t, folder(), CHINESE_PHONE);
    for (const words of ["无法读取", "丙 在城堡中", "甲 对 乙"])
      await page.getByText(words).waitFor();
    await assertFitsFingers(page);
    assert.deepEqual(await englishWords(page), ["home", "json"]);
    await link(page, "甲 对 乙").tap();
    await page.locator(".games").waitFor();
    await assertFitsFingers(page);
    assert.deepEqual(await englishWords(page), ["Elo"]);
  });

  test("shows a run as it begins, and its page follows it to the end", async (t) => {
    mkdirSync(join(scratch, "live"));
    const page = await openServed(t, "live");
    await page.getByText("Nothing here yet").waitFor();
    // Each ticket lets one game end, in a forfeit.
    const ticket = () => writeFileSync(join(scratch, "ticket"), "");
    const waiter = "until rm ticket 2>/dev/null; do sleep 0.1; done; echo nonsense; sleep 60";
    const options = ["--games", 2, "--jobs", 1, "--sprt", "0,100", "--startup", "300s"];
    const players = ["builtin:random", waiter, "--name", "A", "--name", "B", "--no-isolation"];
    begin(t, "match", ...players, ...options, "--out", "live/match");
    await page.locator("a:has(.live)").click();
    await page.getByText("being played: 0 of 2 games").waitFor();
    const field = page.getByLabel("Plies, at most");
    await field.fill("9");
    ticket();
    await page.getByText("being played: 1 of 2 games").waitFor();
    ticket();
    await page.getByText("being played").waitFor({ state: "detached" });
    assert.equal(await text(page, "[aria-label=Forfeits] tbody"), "B bad-message 2 12");
    assert.match(await text(page, "[aria-label=Standings] tbody"), /^1. A 100.0% 2 0 0 0/);
    assert.equal(await page.locator("section[aria-label^=SPRT]").count(), 1);
    assert.deepEqual(await page.locator(".games tbody th").allInnerTexts(), ["2", "1"]);
    assert.ok(await field.evaluate((element) => element === document.activeElement));
  });
});
