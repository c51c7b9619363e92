// The server's CPU time for each step of looking into a match of 100,000 games.
import { appendFileSync, readFileSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";

import { referee, scratch } from "../../browser/programs.js";
import { own } from "../commands/shell.js";
import { megabytes } from "./measure.js";
import { serving } from "./server.js";

const GAMES = 100_000;

const players = ["builtin:rusher", "builtin:random"];
referee("match", ...players, "--games", GAMES, "--seed", 1, "--out", "match");
const journal = join(scratch, "match/games.jsonl");
const tail = readFileSync(journal).subarray(-200_000);
console.log(`journal: ${megabytes(statSync(journal).size)}`);
truncateSync(journal, statSync(journal).size - tail.length);

await serving(own, scratch, async (server) => {
  async function ask(label, target) {
    const before = server.cpu();
    const body = await server.ask(target);
    const milliseconds = Math.round(1000 * (server.cpu() - before));
    console.log(`${label}: ${milliseconds} ms, ${Math.round(body.length / 1000)} KB`);
    return body;
  }

  await ask("a late game, before the run is read", `game?path=match&game=${GAMES - 1000}`);
  await ask("the run's page, the first time", "run?path=match");
  const [, listed] = (await ask("the run's page again", "run?path=match")).match(/"listed":(\d+)/);
  await ask("a late game", `game?path=match&game=${GAMES - 2000}`);
  appendFileSync(journal, tail);
  await ask(`news of ${GAMES - listed} games`, `run/news?path=match&listed=${listed}`);
  console.log(`peak: ${megabytes(server.peak())}`);
});
