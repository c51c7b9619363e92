import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";

import { assertFitsWidth, button, open, PHONE, press, step, text } from "./browser.js";
import { castlePage } from "./games.js";
import { checkout, referee, scratch, view } from "./programs.js";

const SAMPLES = join(checkout, "tests/replays/samples");
const MARKUP = "</script><img src=x onerror=alert(1)>";

/** How many shapes of a class are on the map. */
async function shapes(page, name) {
  const paths = await page.locator(`.castle > svg path.${name}`).all();
  const data = await Promise.all(paths.map((path) => path.getAttribute("d")));
  return data.join("").split("M").length - 1;
}

const frogs = (page, inside = "") => page.locator(`.castle > svg ${inside} .frog`).count();

describe("the castle", () => {
  test("shows floors, contents and players at the start", async (t) => {
    const page = await open(t, `${castlePage()}#turn=0`);
    assert.deepEqual(await page.locator(".floor-name").allTextContents(), ["Floor 0", "Floor 1"]);
    const counts = {
      room: 3,
      explored: 1,
      up: 1,
      down: 1,
      "way-out": 1,
      dragon: 1,
      character: 1,
      paper: 1,
      note: 1,
      treasure: 1,
      weapon: 1,
      shield: 1,
      trail: 0,
    };
    for (const [name, count] of Object.entries(counts))
      assert.equal(await shapes(page, name), count, name);
    assert.equal(await page.locator(".castle .peon").count(), 3);
    assert.equal(await frogs(page), 1);
  });

  test("follows the game with the usual keys and buttons", async (t) => {
    const page = await open(t, `${castlePage()}#turn=0`);
    await press(page, "ArrowRight", "ArrowRight");
    assert.equal(await text(page, ".caption"), "Player 2 goes east, into the great hall.");
    assert.equal(await text(page, ".said pre"), "<exit>east</exit>");
    assert.match(await text(page, ".heard pre"), /^<room> <purpose> gatehouse/);
    assert.equal(await shapes(page, "trail.seat-2"), 1);
    assert.equal(await shapes(page, "explored.seat-2"), 1);
    assert.match(page.url(), /turn=2/);

    await button(page, "Next fight").click();
    assert.equal(await step(page), 5);
    assert.equal(await shapes(page, "fight"), 1);
    assert.match(await text(page, ".caption"), /The soldier \(sleepy\) hits player 2 for 4/);

    await press(page, "End");
    assert.equal(await shapes(page, "old-fight"), 1);
    assert.equal(await frogs(page, '.peon[data-seat="3"]'), 1);
    assert.match(await text(page, ".team"), /Lost stopped.*Lost crash.*Won outside, the frog/);
  });

  test("explains a removal, and lists notes that lead to their turn", async (t) => {
    const page = await open(t, castlePage());
    assert.equal(await step(page), 8);
    assert.match(await text(page, ".fault"), /exited with status 1.*out of ideas.*--seat 2/);
    await page.locator(".notes button", { hasText: "Try upstairs" }).click();
    assert.equal(await step(page), 4);
  });

  test("leads to the frog's pick-up, and keeps the rescuer and the frog in sight", async (t) => {
    const page = await open(t, `${castlePage()}#turn=0`);
    const isOnTop = (selector) =>
      page.locator(`.castle > svg ${selector}`).evaluate((shape) => {
        const { x, y, width, height } = shape.getBoundingClientRect();
        return shape.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
    await page.locator(".frog-turns button", { hasText: "picks it up" }).click();
    assert.match(await text(page, ".caption"), /^Player 3 grasps the frog/);
    assert.equal(await text(page, "[aria-label=Zoom] :checked"), "Follow player 3, the rescuer");
    await press(page, "ArrowLeft");
    assert.ok(await isOnTop(".frog"), "on the floor of the player's room");
    assert.ok(await isOnTop(".dragon"));

    referee(
      "castle",
      "builtin:explorer",
      "--copies",
      3,
      "--size",
      "1x14x14",
      "--seed",
      2,
      "--replay",
      "wide.json",
    );
    await open(t, `${view("wide.json")}#turn=0`);
    const choice = await page.locator("option", { hasText: "the rescuer" }).getAttribute("value");
    await page.getByLabel("Zoom").selectOption(choice);
    await press(page, "End");
    assert.match(await text(page, ".caption"), /with the frog, out of the castle/);
    assert.ok(await isOnTop(".peon .frog"));
  });

  test("shows the room under the pointer, and zooms to a floor", async (t) => {
    const page = await open(t, `${castlePage()}#turn=0`);
    await page.locator(".castle > svg .frog").hover();
    assert.match(await text(page, ".room-card"), /Tower.*dragon.*The frog.*Beware the dragon/);
    const width = async () => (await page.locator(".castle > svg .frog").boundingBox()).width;
    const before = await width();
    await page.getByLabel("Zoom").selectOption("Floor 1");
    assert.ok((await width()) >= before);
    assert.match(await page.locator(".castle > svg").getAttribute("viewBox"), / 270 110$/);
  });

  test("shows a player only what it has seen", async (t) => {
    const page = await open(t, `${castlePage()}#turn=5&view=1`);
    assert.equal(await shapes(page, "room"), 1);
    for (const hidden of ["dragon", "treasure", "fight", "way-out"])
      assert.equal(await shapes(page, hidden), 0, hidden);
    assert.equal(await frogs(page), 0);
    assert.equal(await text(page, ".caption"), "Player 2 takes a turn.");
    assert.doesNotMatch(await text(page, "main"), /great hall|soldier|assault/);
  });

  test("keeps a castle's and a player's text as text, on a phone", async (t) => {
    const castle = readFileSync(join(SAMPLES, "castle-file-v1.json"), "utf8");
    writeFileSync(join(scratch, "markup.json"), castle.replace(/gatehouse|sword/g, MARKUP));
    referee(
      "castle",
      "builtin:liar",
      "builtin:explorer",
      "--name",
      MARKUP,
      "--castle",
      "markup.json",
      "--seed",
      1,
      "--replay",
      "markup-game.json",
    );
    const page = await open(t, view("markup-game.json"), PHONE);
    assert.ok((await text(page, ".room-card")).includes(MARKUP));
    await press(page, "End");
    assert.equal(await page.locator("img, body > div script").count(), 0);
    await assertFitsWidth(page);
  });

  test("marks twisted rooms and one-way doors, for 64 players", async (t) => {
    referee(
      "castle",
      "builtin:explorer",
      "--copies",
      64,
      "--size",
      "2x6x6",
      "--twisted",
      "--one-way",
      "--seed",
      1,
      "--replay",
      "crowd.json",
    );
    const page = await open(t, view("crowd.json"));
    assert.equal(await page.locator(".castle .peon").count(), 64);
    for (const name of ["twisted", "one-way"]) assert.ok((await shapes(page, name)) > 3, name);
  });
});
