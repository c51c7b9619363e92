// The games that the tests look at. No engine chooses their moves.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { checkout, once, referee, scratch, view } from "./programs.js";

const scripts = join(checkout, "tests/referee/view");

export const [FIRST, SECOND] = ["first", "second"].map((name) =>
  readFileSync(join(scripts, `${name}.script`), "utf8")
    .trim()
    .split("\n"),
);

/** A player that sends these lines: see scripted_player.sh. */
export function scripted(name, lines) {
  writeFileSync(join(scratch, `${name}.script`), lines.join("\n"));
  return `bash '${scripts}/scripted_player.sh' ${name}.script`;
}

/** Plays a game between two scripts, and returns its replay's name. */
export function play(name, first, second, names = ["Ada", "Bo"]) {
  const players = [scripted(`${name}-1`, first), scripted(`${name}-2`, second)];
  const naming = names.flatMap((player) => ["--name", player]);
  referee(
    "play",
    ...players,
    ...naming,
    "--time/move",
    "60s",
    "--startup",
    "60s",
    "--replay",
    `${name}.json`,
  );
  return `${name}.json`;
}

/**
 * In player 1's coordinates:
 *   1 A6×A7, 9 beats 6       2 E7×E6, 9 beats 6       3 C6×C7, 7s fall
 *   4 B7-C7-C6, an engineer  5 D6×E6, 1 loses to 9    6 E6-D6
 *   7 A7-C7                  8 C6×B6, 1 loses to 8    9 C7-C6
 *  10 D6×C6, the marshals fall and both flags are shown
 *  11 B6-B8, which is illegal
 */
export const forfeitReplay = once(() => play("forfeit", FIRST, SECOND));
export const forfeitPage = once(() => view(forfeitReplay()));

/** The same, but player 1 resigns at ply 11. */
export const plainReplay = once(() => play("plain", [...FIRST.slice(0, -1), "forfeit"], SECOND));
export const plainPage = once(() => view(plainReplay()));

/** Copies one of the samples that users get, and returns its name. */
export function sample(name, folder = "replays/samples") {
  copyFileSync(join(checkout, folder, `${name}.json`), join(scratch, `${name}.json`));
  return `${name}.json`;
}

/** On so few nodes the engine finds mistakes on both sides. */
export const analysedPage = once(() => view(sample("flag-rush"), "--analyse", "--nodes", 20));

/** Three rooms. Player 1 writes a note, player 2 fights and crashes, and player 3 rescues the frog. */
export const castlePage = once(() => view(sample("castle-v1", "tests/replays/samples")));

/** The piece on a square, by its name in the viewpoint's coordinates. */
export function pieceOn(page, square) {
  return page.locator(`.piece[aria-label^="${square}:"]`);
}

export async function labelOn(page, square) {
  return (await pieceOn(page, square).getAttribute("aria-label")).split(": ")[1];
}
