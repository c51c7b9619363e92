import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";

import {
  assertFitsWidth,
  button,
  CHINESE_PHONE,
  DESKTOP,
  englishWords,
  open,
  press,
  text,
} from "./browser.js";
import { checkout, referee, scratch, serve } from "./programs.js";

// From the front row: captains, lieutenants and engineers first, and the flag on B1.
const JQL = [
  [9, 10, 11, 12, 13],
  [9, 0, 10, 0, 11],
  [8, 8, 0, 7, 7],
  [11, 0, 12, 0, 13],
  [4, 4, 5, 6, 12],
  [3, 2, 3, 13, 3],
].flat();

async function visit(t, address, options = DESKTOP) {
  const folder = mkdtempSync(join(scratch, "served-"));
  copyFileSync(join(checkout, "replays/samples/flag-rush.json"), join(folder, "sample.json"));
  const page = await open(t, (await serve(t, folder, "--seed", 1)) + address, options);
  return { page, folder };
}

const square = (page, name) =>
  page.locator(
    `.squares :is([aria-label="${name}"], [aria-label^="${name}:"], [aria-label^="${name}："])`,
  );
const yourTurn = (page) => page.locator("h2.turn.yours").waitFor();
const plies = async (page) => (await page.locator(".step").count()) - 1;
const until = (page, selector, words) => page.locator(selector, { hasText: words }).waitFor();

async function loadArmy(page, bytes = JQL) {
  const buffer = Buffer.from([...Buffer.from("QQGame JQL File\0\x57\x04\0\0"), ...bytes]);
  await page.evaluate(
    (content) => {
      const [input, files] = [document.querySelector("input[type=file]"), new DataTransfer()];
      files.items.add(new File([new Uint8Array(content)], "army.jql"));
      input.files = files.files;
      input.dispatchEvent(new Event("change"));
    },
    [...buffer],
  );
}

async function drag(page, from, to) {
  const centre = async (name) => {
    const { x, y, width, height } = await square(page, name).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  await page.mouse.move(...(await centre(from)));
  await page.mouse.down();
  await page.mouse.move(...(await centre(to)), { steps: 2 });
  await page.mouse.up();
}

describe("playing in the browser", () => {
  test("arranges an army, and plays by mouse and keys to a review", async (t) => {
    const { page, folder } = await visit(t, "play");
    await loadArmy(page, JQL.slice(1));
    await until(page, ".notice", "not 50 bytes long");
    await loadArmy(page);
    await until(page, ".arranging:has(.notice:empty)", "Shuffle");
    await drag(page, "B1", "A6");
    await until(page, ".notice", "the flag is on A6, not in a headquarters");
    await drag(page, "A6", "E6");
    await button(page, "A6: your engineer").waitFor();
    await button(page, "Start the game").click();
    await yourTurn(page);

    await square(page, "B6").click();
    assert.deepEqual(
      await page.locator(".target").evaluateAll((all) => all.map((each) => each.ariaLabel)),
      ["B5"],
    );
    await square(page, "B7").click();
    await until(page, ".notice", "have no link to row 7");
    await square(page, "B6").focus();
    await press(page, "Enter", "ArrowDown", "Enter");
    await until(page, ".story", "moves from B6 to B5");
    await yourTurn(page);
    await square(page, "D12").click();
    await button(page, "Flag").click();
    await until(page, ".guess", "F?");

    await page.reload();
    await yourTurn(page);
    assert.deepEqual([await plies(page), await text(page, ".guess")], [2, "F?"]);
    await button(page, "Take back").click();
    await square(page, "B6").and(page.locator(".movable")).waitFor();
    assert.equal(await plies(page), 0);
    await button(page, "Hint").click();
    await until(page, ".notice", "a win chance of");
    assert.equal(await page.locator(".arrow.advice.first").count(), 1);
    await drag(page, "D6", "D5");
    await until(page, ".story", "moves from D6 to D5");
    await yourTurn(page);
    await button(page, "Resign").click();
    await button(page, "Yes, resign").click();
    await until(page, "dialog", "You lost");
    assert.equal(await page.locator(".piece.hidden").count(), 0);
    const saved = readdirSync(folder).find((name) => name.startsWith("game-"));
    assert.match(referee("verify", join(folder, saved)), /resign/);

    await page.locator("dialog a.primary").click();
    await page.locator(".panel.mistakes").waitFor();
    assert.equal(await page.locator(".chance").count(), 1);
    await button(page, "Analyse the game").waitFor();
  });

  test("tries another move in a served game, and is told what it is worth", async (t) => {
    const { page } = await visit(t, "game?path=sample.json#ply=3");
    await page.locator(".study select:has(option)").selectOption({ index: 2 });
    await button(page, "Try another move").click();
    await yourTurn(page);
    assert.equal(await plies(page), 3);
    await square(page, "D6").click();
    await page.locator(".target").first().click();
    await until(page, ".verdict", "win chance of");
    await page.reload();
    await yourTurn(page);
    assert.equal(await plies(page), 5);
  });

  test("is all in Chinese, and played by touch as player 2, on a small phone", async (t) => {
    const { page } = await visit(t, "", CHINESE_PHONE);
    await page.getByRole("link", { name: "下军棋" }).tap();
    await square(page, "A6").waitFor();
    const assertFits = async () => {
      assert.deepEqual(
        (await englishWords(page)).filter((word) => !["jql", "Home", "End"].includes(word)),
        [],
      );
      await assertFitsWidth(page);
    };
    await loadArmy(page, JQL.slice(1));
    await until(page, ".notice", "应为 50 字节");
    await loadArmy(page);
    await until(page, ".arranging:has(.notice:empty)", "换个布局");
    await button(page, "博弈大赛规则").tap();
    await button(page, "对手").tap();
    await button(page, "玩法").tap();
    assert.match(await text(page, "dialog"), /地雷保留.*连续 31 步/);
    await assertFits();
    await button(page, "关闭").tap();
    await button(page, "开始对局").tap();
    await yourTurn(page);
    await square(page, "D6").tap();
    await square(page, "D5").tap();
    await until(page, ".story", "从 D6 走到 D5");
    await square(page, "B12").tap();
    await until(page, "dialog", "军旗");
    await assertFits();
  });
});
