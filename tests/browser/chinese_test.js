import assert from "node:assert/strict";
import { describe, test } from "node:test";

import {
  assertFitsFingers,
  button,
  CHINESE_PHONE,
  englishWords,
  open,
  press,
  text,
} from "./browser.js";
import { analysedPage, castlePage, FIRST, forfeitPage, play, SECOND } from "./games.js";
import { view } from "./programs.js";

/** Shows every step from every viewpoint. A sentence without Chinese makes a console message. */
function showEverything(page) {
  return page.evaluate(() => {
    const type = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
    for (const view of "120") {
      [view, "Home"].forEach(type);
      for (let step = document.querySelector("[type=range]").max; step > 0; step--)
        type("ArrowRight");
    }
  });
}

describe("in Chinese", () => {
  test("by the browser's language, Luzhanqi has no English but what the players wrote", async (t) => {
    const page = await open(t, forfeitPage(), CHINESE_PHONE);
    assert.equal(await page.locator("html").getAttribute("lang"), "zh-Hans");
    assert.equal(
      await page.locator('.piece[aria-label="B1：选手 1 的军旗"]').textContent(),
      "军旗F",
    );
    assert.match(
      await text(page, ".fault"),
      /Ada（选手 1）在第 11 步发出了违规的着法.*只有工兵可以拐弯/,
    );
    await showEverything(page);
    const keysAndCodes = ["End", "Home", "Shift", "illegal", "move"];
    assert.deepEqual(await englishWords(page), ["Ada", ...keysAndCodes]);
    await assertFitsFingers(page);
    await press(page, "Home", "ArrowRight");
    assert.equal(await text(page, ".caption"), "选手 1 的司令从 A6 进攻 A7 的旅长，将其吃掉。");
  });

  test("so have the analysis and the castle, apart from the castle's own names", async (t) => {
    const page = await open(t, `${analysedPage()}#ply=4`, CHINESE_PHONE);
    assert.doesNotMatch((await englishWords(page)).join(), /chance|mistake|played|Ply|Player/i);
    await open(t, castlePage(), CHINESE_PHONE);
    assert.match(await text(page, ".fault"), /被罚出局：崩溃.*它在对局结束前以状态码 1 退出/);
    await showEverything(page);
    assert.doesNotMatch(
      (await englishWords(page)).join(),
      /\b(the|frog|room|round|player|floor)\b/i,
    );
    await assertFitsFingers(page);
  });

  test("a player's name is kept, though it is a word that we translate", async (t) => {
    const replay = play("namesakes", [FIRST[0], "forfeit"], SECOND, ["flag", "{1} resigned"]);
    const page = await open(t, view(replay), CHINESE_PHONE);
    assert.equal(await text(page, "h1"), "flag 对 {1} resigned");
    assert.match(await text(page, ".result"), /^\{1\} resigned（选手 2）.*：flag（选手 1）认输/);
  });

  test("the switch keeps the moment, and is remembered", async (t) => {
    const page = await open(t, `${forfeitPage()}#ply=4&view=2`);
    await button(page, "中文").press("Enter");
    await page.getByText("第 4 / 11 步").waitFor();
    await page.reload();
    await button(page, "English").click();
    await page.getByText("Ply 4 / 11").waitFor();
  });
});
