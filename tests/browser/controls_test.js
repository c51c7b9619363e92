import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { button, DESKTOP, IS_FIREFOX, open, press, step, text } from "./browser.js";
import { labelOn, plainPage, sample } from "./games.js";
import { view } from "./programs.js";

describe("moving through a game", () => {
  test("by keys", async (t) => {
    const page = await open(t, plainPage());
    const keys = [
      ["ArrowLeft", 0],
      ["ArrowRight", 1],
      ["]", 11],
      ["ArrowRight", 11],
      ["[", 1],
      ["f", 2],
      ["f", 3],
      ["f", 5],
      ["Shift+F", 3],
      ["End", 11],
      ["f", 11],
      ["Home", 0],
      ["Control+ArrowRight", 0],
    ];
    for (const [key, expected] of keys) {
      await press(page, key);
      assert.equal(await step(page), expected, key);
    }
    await press(page, "?");
    assert.match(await text(page, "dialog"), /Next fight/);
    await press(page, "Escape", "ArrowRight");
    assert.equal(await step(page), 1);
  });

  test("by buttons, the list, the scrubber and the chart", async (t) => {
    const page = await open(t, plainPage());
    assert.ok(await button(page, "Back").isDisabled());
    const buttons = [
      ["End", 11],
      ["Previous fight", 10],
      ["Previous fight", 8],
      ["Back", 7],
      ["Start", 0],
      ["Next fight", 1],
      ["Forward", 2],
    ];
    for (const [name, expected] of buttons) {
      await button(page, name).click();
      assert.equal(await step(page), expected, name);
    }
    await page.locator(".step", { hasText: "A7 – C7" }).click();
    assert.equal(await step(page), 7);
    await page.getByRole("slider").fill("4");
    assert.match(await text(page, ".step.current"), /^4 2 B7 – C6 engineer/);
    await press(page, "ArrowRight");
    assert.equal(await step(page), 5, "the focused scrubber must not take the key as well");
    const chart = page.locator(".times .chart");
    await chart.click({ position: { x: ((await chart.boundingBox()).width * 9.5) / 12, y: 9 } });
    assert.equal(await step(page), 9);
  });

  test("by a double click on a row, which scrolls the list", async (t) => {
    const page = await open(t, view(sample("engine-duel")));
    const list = await page.locator(".steps").boundingBox();
    await page.mouse.dblclick(list.x + 50, list.y + list.height - 20);
    assert.equal(await step(page), Math.floor((list.height - 20) / 28));
  });

  test("by playing, at the chosen speed, up to the end", async (t) => {
    const page = await open(t, plainPage(), { ...DESKTOP, reducedMotion: "no-preference" });
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await press(page, " ");
    await page.clock.runFor(1100);
    assert.equal(await step(page), 3);
    await page.getByLabel("Speed").selectOption("4/s");
    await page.clock.runFor(1100);
    assert.equal(await step(page), 7);
    await button(page, "Pause").click();
    await page.clock.runFor(5000);
    assert.equal(await step(page), 7);
    await press(page, "+", " ");
    assert.equal(await page.getByLabel("Speed").inputValue(), "8/s");
    await page.clock.runFor(5000);
    assert.equal(await step(page), 11);
    assert.ok(await button(page, "Play").isVisible());
  });

  test("by the URL, which follows the ply and the viewpoint", async (t) => {
    const page = await open(t, `${plainPage()}#ply=4&view=2`);
    assert.equal(await labelOn(page, "C7"), "player 2's engineer");
    await press(page, "ArrowRight", "1");
    await page.waitForURL(/#ply=5&view=1$/);
    await page.reload();
    assert.equal(await step(page), 5);
    assert.equal(await button(page, "Player 1").getAttribute("aria-pressed"), "true");
    await page.goto(`${plainPage()}#ply=999&view=7`);
    await page.waitForURL(/#ply=11&view=all$/);
    await page.goto(`${plainPage()}#ply=-1&view=%zz`);
    await page.waitForURL(/#ply=0&view=all$/);
  });

  test("by a held key, which the URL catches up with", async (t) => {
    const page = await open(t, plainPage());
    await page.evaluate(() => {
      const keys = [...Array(125).fill(["ArrowRight", "ArrowLeft"]).flat(), "End", "ArrowLeft"];
      for (const key of keys) dispatchEvent(new KeyboardEvent("keydown", { key }));
    });
    await page.waitForURL(/#ply=10&/);
  });
});

describe("appearance", () => {
  test(
    "follows the system's theme until the reader chooses",
    { skip: IS_FIREFOX && "it cannot emulate a theme" },
    async (t) => {
      const page = await open(t, plainPage());
      await page.emulateMedia({ colorScheme: "dark" });
      t.after(() => page.emulateMedia({ colorScheme: "light" }));
      await page.locator("[data-theme=dark]").waitFor();
      const redness = () =>
        page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)));
      assert.ok((await redness()) < 64);
      await button(page, "Light or dark").click();
      assert.ok((await redness()) > 192);
    },
  );
});
