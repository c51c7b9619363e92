import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { describe, test } from "node:test";

import {
  assertFitsFingers,
  button,
  CHINESE_PHONE,
  englishWords,
  open,
  press,
  step,
  text,
} from "./browser.js";
import { scripted } from "./games.js";
import { once, referee, view } from "./programs.js";

const SHORT = ["--max-quiet", 1, "--seed", 1];

const tournament = once(() => {
  const players = ["builtin:random", "builtin:rusher", scripted("broken", ["nonsense "])];
  const names = ["random", "rusher", "broken"].flatMap((name) => ["--name", name]);
  const report = referee(
    "tournament",
    ...players,
    ...names,
    ...SHORT,
    "--games",
    4,
    "--out",
    "cup",
    "--json",
  );
  return { report: JSON.parse(report), url: view("cup") };
});

const LONG_MATCH = 120;
const longMatch = once(() => {
  const players = ["builtin:rusher", "builtin:random"];
  referee(
    "match",
    ...players,
    "--max-quiet",
    2,
    "--seed",
    1,
    "--games",
    LONG_MATCH,
    "--out",
    "long",
  );
  return view("long");
});

const castles = once(() => {
  const teams = ["builtin:dfs", "--vs", "builtin:explorer"];
  referee("castle", ...teams, "--size", "1x3x3", "--games", 12, "--seed", 1, "--out", "castles");
  return view("castles");
});

const rows = (page) => page.locator(".games tbody tr");
const choose = (page, filter, label) =>
  page.getByLabel(filter, { exact: true }).selectOption({ label });

describe("a run's page", () => {
  test("agrees with the report", async (t) => {
    const { report, url } = tournament();
    const page = await open(t, url);
    const broken = report.players[2];
    const [elo, low, high] = [broken.elo, broken.elo_low, broken.elo_high].map(
      (value) => `${value < 0 ? "" : "\\+"}${Math.round(value)}`,
    );
    assert.match(
      await text(page, "[aria-label=Standings] tbody tr:last-child"),
      new RegExp(`^3. broken ${elo} ${low} to ${high} 0.0% 0 0 8 8$`),
    );
    assert.equal(
      await text(page, "[aria-label='Cross table'] tbody tr:last-child"),
      "3. broken 0 / 4 0 / 4",
    );
    assert.equal(await page.locator(".trace polyline").count(), 3);
    assert.match(await text(page, ".endings button >> nth=0"), /^bad-message 8$/);
  });

  test("filters its games, opens one and comes back", async (t) => {
    const page = await open(t, tournament().url);
    assert.equal(await rows(page).count(), 12);
    await button(page, "bad-message 8").click();
    assert.equal(await rows(page).count(), 8);
    await choose(page, "Player", "rusher");
    assert.equal(await rows(page).count(), 4);
    await choose(page, "Result", "rusher lost");
    assert.equal(await rows(page).count(), 0);
    await choose(page, "Reason", "Any");
    await choose(page, "Result", "rusher drew");
    const listed = await rows(page).allInnerTexts();

    await rows(page).first().getByRole("link").click();
    await page.locator(".board").waitFor();
    await press(page, "ArrowRight");
    await page.waitForURL(/game=\d+&ply=1&view=all$/);
    await page.reload();
    assert.equal(await step(page), 1);
    await page.getByRole("link", { name: "All games" }).click();
    await page.locator(".games").waitFor();
    assert.deepEqual(await rows(page).allInnerTexts(), listed);
    await press(page, "ArrowRight");
    assert.doesNotMatch(page.url(), /ply=/, "the game's keys went with it");
    await page.goBack();
    assert.equal(await step(page), 1);
  });

  test("keeps every filter, and the place in a long list, on each way back", async (t) => {
    const page = await open(t, longMatch());
    await page.getByLabel("Plies, at least").fill("7");
    await choose(page, "Order", "Longest first");
    await button(page, "Show more").click();
    const listed = await rows(page).allInnerTexts();
    const lengths = listed.map((row) => Number(row.match(/(\d+)\s+Open/)[1]));
    assert.ok(lengths.length > 100 && lengths.length < LONG_MATCH, `${lengths.length} games`);
    assert.deepEqual(
      lengths,
      lengths.filter((length) => length >= 7).toSorted((a, b) => b - a),
    );
    const link = rows(page).nth(101).getByRole("link");
    for (const back of [() => page.goBack(), () => page.getByText("All games").click()]) {
      await link.press("Enter");
      await page.locator(".board").waitFor();
      await back();
      await page.locator(".games").waitFor();
      assert.deepEqual(await rows(page).allInnerTexts(), listed);
      assert.equal(await page.getByLabel("Plies, at least").inputValue(), "7");
      assert.ok(await link.evaluate((element) => element === document.activeElement));
    }
  });

  test("holds every game in a few kilobytes, and says how to open one that it lacks", async (t) => {
    const page = await open(t, longMatch());
    assert.equal(await text(page, ".games .choice"), "This page holds every game.");
    await page.getByLabel("Game number").fill(String(LONG_MATCH));
    await rows(page).getByRole("link").click();
    await page.locator(".board").waitFor();
    assert.match(await text(page, ".masthead p"), new RegExp(`game ${LONG_MATCH}`));
    assert.ok(statSync(new URL(longMatch())).size < LONG_MATCH * 10_000);
    await page.goto(`${longMatch()}#game=999`);
    assert.equal(await text(page, "[role=alert] code"), "referee view long --game 999");
  });

  test("compares two teams castle by castle, worst first, and opens their games", async (t) => {
    const page = await open(t, castles());
    const pairs = page.locator("[aria-label='Castle by castle'] tbody tr");
    await button(page, "Show more").click();
    const gaps = (await pairs.allInnerTexts()).map((row) => {
      const [first, second] = [...row.matchAll(/rescued, round (\d+)/g)].map(([, round]) => round);
      return first - second;
    });
    assert.equal(gaps.length, 12);
    assert.ok(gaps[0] > 0);
    assert.deepEqual(
      gaps,
      gaps.toSorted((a, b) => b - a),
    );
    const link = pairs.first().getByRole("link").last();
    const [round] = (await link.innerText()).match(/round \d+/);
    await link.click();
    await page.getByRole("slider").waitFor();
    assert.match(await text(page, ".masthead .result"), new RegExp(`explorer.*${round}\\.`));
  });

  test("fits a small phone, in Chinese, and opens a game by touch", async (t) => {
    const pages = [
      [castles(), ["dfs", "explorer"]],
      [tournament().url, ["Elo", "broken", "random", "rusher"]],
    ];
    for (const [url, names] of pages) {
      const page = await open(t, url, CHINESE_PHONE);
      await assertFitsFingers(page);
      assert.deepEqual(await englishWords(page), names);
      await rows(page).last().getByRole("link").tap();
      await page.getByRole("slider").waitFor();
    }
  });

  test("traces an SPRT between its bounds", async (t) => {
    referee(
      "match",
      "builtin:random",
      scripted("loser", ["forfeit"]),
      "--sprt",
      "0,100",
      "--out",
      "sprt",
    );
    const page = await open(t, view("sprt"));
    assert.match(
      await text(page, "section[aria-label='SPRT: pass']"),
      /pass: \+100 Elo fail: \+0 Elo/,
    );
    assert.equal(await page.locator(".trace polyline").count(), 2);
  });
});
