import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { button, open, press, step, text } from "./browser.js";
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

  test("holds a bounded choice of a long match, and says how to open the rest", async (t) => {
    referee("match", "builtin:random", "builtin:random", ...SHORT, "--games", 210, "--out", "long");
    const page = await open(t, view("long"));
    assert.match(await text(page, ".games .choice"), /holds 200 of the 210 games/);
    await button(page, "Show more").click();
    await button(page, "Show more").click();
    assert.equal(await rows(page).count(), 210);
    const game = (await page.locator(".games td code").first().innerText()).split(" ")[1];
    await page.getByLabel("Only those in this page").check();
    assert.match(await text(page, ".filters"), /200 of 210 games/);
    await page.goto(`${page.url()}#game=${game}`);
    assert.equal(await text(page, "[role=alert] code"), `referee view long --game ${game}`);
    assert.equal(await step(await open(t, view("long", "--game", game))), 0);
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
