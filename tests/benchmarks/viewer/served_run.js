// The server's CPU time for each step of looking into a match of 100,000 games.
import { appendFileSync, readFileSync, statSync, truncateSync } from "node:fs";
import { once } from "node:events";
import { join } from "node:path";
import { test } from "node:test";

import { begin, referee, scratch } from "../../browser/programs.js";
import { megabytes } from "./measure.js";

const GAMES = 100_000;
const MS_A_TICK = 10;

test("a served run", async (t) => {
  const players = ["builtin:rusher", "builtin:random"];
  referee("match", ...players, "--games", GAMES, "--seed", 1, "--out", "match");
  const journal = join(scratch, "match/games.jsonl");
  const tail = readFileSync(journal).subarray(-200_000);
  console.log(`journal: ${megabytes(statSync(journal).size)}`);
  truncateSync(journal, statSync(journal).size - tail.length);

  const server = begin(t, "serve", "--no-open", "--port", 0);
  const address = String(await once(server.stdout, "data")).trim();
  const proc = (file) => readFileSync(`/proc/${server.pid}/${file}`, "utf8");
  function cpu() {
    const [user, system] = proc("stat").split(" ").slice(13, 15).map(Number);
    return (user + system) * MS_A_TICK;
  }
  async function ask(label, target) {
    const before = cpu();
    const response = await fetch(address + target);
    const body = await response.text();
    if (!response.ok) throw new Error(body);
    console.log(`${label}: ${cpu() - before} ms, ${Math.round(body.length / 1000)} KB`);
    return body;
  }

  await ask("a late game, before the run is read", `game?path=match&game=${GAMES - 1000}`);
  await ask("the run's page, the first time", "run?path=match");
  const [, listed] = (await ask("the run's page again", "run?path=match")).match(/"listed":(\d+)/);
  await ask("a late game", `game?path=match&game=${GAMES - 2000}`);
  appendFileSync(journal, tail);
  await ask(`news of ${GAMES - listed} games`, `run/news?path=match&listed=${listed}`);
  console.log(`peak: ${megabytes(proc("status").match(/VmHWM:\s*(\d+)/)[1] * 1024)}`);
});
