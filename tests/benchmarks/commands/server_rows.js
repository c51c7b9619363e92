// A row for each kind of request that a browser sends to `referee serve`.
import { once } from "node:events";
import { createServer } from "node:http";

import { longGame } from "../viewer/pages.js";
import { ask, serving } from "../viewer/server.js";
import { GAMES, luzhanqi, runOf } from "./games.js";
import * as limits from "./limits.js";

async function secondsOf(act) {
  const began = performance.now();
  await act();
  return (performance.now() - began) / 1000;
}

/** The same answers from a server that has them ready. */
async function bareRequests(answers) {
  const server = createServer((request, response) => response.end(answers[request.url.slice(1)]));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${server.address().port}/`;
  const seconds = await secondsOf(async () => {
    for (const index of answers.keys()) await ask(address + index);
  });
  server.closeAllConnections();
  server.close();
  return ["requests", seconds];
}

/** `visit(ask, n)` makes the requests, to a server of the files that `input(n)` makes. */
function row(name, [unit, sizes], { input = () => ":", visit, limit = () => [] }) {
  function measure(build, n) {
    const folder = build.input(input(n));
    return serving(build, folder, async (server) => {
      await server.ask("play/opponents"); // The client's first request is slow.
      const answers = [];
      const asking = async (...request) => answers[answers.push(await server.ask(...request)) - 1];
      const cpu = server.cpu();
      const seconds = await secondsOf(() => visit(asking, n));
      return {
        seconds,
        cpu: server.cpu() - cpu,
        peak: server.peak(),
        limit: async () => [await bareRequests(answers), ...limit(n, folder)],
      };
    });
  }
  return { name, unit, sizes, measure };
}

const reading = (_, folder) => [limits.bytes(folder)];

function looking(game) {
  const games = ["games", game.games];
  const input = (n) => `${game.builtIn} ${runOf(n)}`;
  return [
    row(`${game.name}: serve, a run`, games, {
      input,
      visit: (ask) => ask("run?path=run"),
      limit: reading,
    }),
    row(`${game.name}: serve, a run's last game`, games, {
      input,
      visit: (ask, n) => ask(`game?path=run&game=${n}`),
    }),
    row(`${game.name}: serve, a replay`, game.length, {
      input: game.oneGame,
      visit: (ask) => ask("game?path=game.json"),
      limit: reading,
    }),
  ];
}

/** Makes so many moves against the weakest opponent, in as many games as that takes. */
async function playMoves(ask, moves) {
  const { army } = JSON.parse(await ask("play/shuffle"));
  while (moves > 0) {
    const { id } = JSON.parse(await ask("play/start", { opponent: 0, seat: 1, rules: 0, army }));
    for (;;) {
      const table = JSON.parse(await ask(`play/state?id=${id}`));
      if (table.phase === "theirs") continue;
      if (table.phase !== "yours" || moves-- === 0) break;
      const [from, to] = table.moves[moves % table.moves.length];
      await ask(`play/move?id=${id}`, { plies: table.game.steps.length - 1, from, to });
    }
  }
}

export const serverRows = [
  ...GAMES.flatMap(looking),
  row("serve, the list of runs", ["runs", [20, 200]], {
    input: (n) => `${luzhanqi.builtIn} ${runOf(10)}; for i in {2..${n}}; do cp -r run run$i; done`,
    visit: async (ask, n) => {
      await ask("");
      for (let run = 2; run <= n; ++run) await ask(`home/label?path=run${run}`);
    },
    limit: reading,
  }),
  row("luzhanqi: serve, playing", ["moves", [10, 100]], { visit: playMoves }),
  row("luzhanqi: serve, analysis", ["plies", [2, 20]], {
    input: longGame,
    visit: (ask) => ask("play/analysis?path=game.json"),
    limit: (n) => [limits.sharedOut(limits.analysis(n))],
  }),
];
