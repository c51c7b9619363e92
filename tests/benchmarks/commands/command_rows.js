// A row for each command that users type, on a job and on one ten times as large.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { once } from "../../browser/programs.js";
import { longGame } from "../viewer/pages.js";
import {
  CALM,
  castle,
  GAMES,
  hosting,
  luzhanqi,
  pliesOfGame,
  runOf,
  sample,
  search,
  SEED,
  sizeOfRun,
} from "./games.js";
import * as limits from "./limits.js";
import { own, word } from "./shell.js";

const SHORT_SECONDS = 0.05;
const tenfold = (size) => [size, 10 * size];
const printed = (folder) => readFileSync(join(folder, "stdout"), "utf8");

/**
 * `input(n)` makes the files that `command(n, folder)` needs, and is not timed. `limit(n, folder)`
 * gives the parts of the limit other than the bytes. A `parallel` one has every core for those.
 */
function row(name, [unit, sizes], { input = () => ":", command, limit = () => [], parallel }) {
  function attempt(build, n) {
    const folder = build.input(input(n));
    return { ...build.time(command(n, folder), folder), folder };
  }
  function measure(build, n) {
    let best = attempt(build, n);
    for (let again = 0; again < 2 && best.seconds < SHORT_SECONDS; ++again) {
      const next = attempt(build, n);
      if (next.seconds < best.seconds) best = next;
    }
    const shared = () => limit(n, best.folder).map(parallel ? limits.sharedOut : (part) => part);
    return { ...best, limit: () => [limits.bytes(best.folder), ...shared()] };
  }
  return { name, unit, sizes, measure };
}

const playedBare = (game) => (_, folder) => [game.barePlies(sizeOfRun(folder).plies)];
const hosted = (game) => (_, folder) => hosting(game, sizeOfRun(folder));
const throughProcesses = (n) => `${runOf(n)} --jobs 1 --seed-players ${CALM}`;

function playing(game) {
  const games = ["games", game.games];
  const half = (n) => `${game.builtIn} ${runOf(n / 2)}`;
  const secondHalf = (_, folder) => [game.barePlies(sizeOfRun(folder).plies / 2)];
  return [
    row("a run, built in", games, {
      command: (n) => `${game.builtIn} ${runOf(n)} --jobs 1`,
      limit: playedBare(game),
    }),
    row("a run, built in, on every core", games, {
      command: (n) => `${game.builtIn} ${runOf(n)}`,
      limit: playedBare(game),
      parallel: true,
    }),
    row("a run of programs", ["games", game.programGames], {
      command: (n) => `${game.programs} ${throughProcesses(n)}`,
      limit: hosted(game),
    }),
    row("--sprt", ["games at most", game.games.map((n) => n / 2)], {
      command: (n) => `${game.rivals} --sprt 0,1 ${runOf(n)} --jobs 1`,
      limit: playedBare(game),
    }),
    row("resume", games, {
      input: (n) => `${game.builtIn} ${runOf(n)}; sed -i '${n / 2}q' run/games.jsonl`,
      command: () => "referee resume run --jobs 1",
      limit: secondHalf,
    }),
    row("add", games, {
      input: half,
      command: (n) => `referee add run --games ${n} --jobs 1`,
      limit: secondHalf,
    }),
    row("merge", games, {
      input: (n) => `for i in 1 2; do ${game.builtIn} ${runOf(n, "part$i")} --shard $i/2; done`,
      command: () => "referee merge part1 part2 --out run",
    }),
    row("tune", ["games", game.programGames], {
      command: (n) =>
        `referee tune ${game.option} '${game.player}' --param x=0.5,0,1 --confirm 2 ` +
        `${game.setting} ${throughProcesses(n)}`,
      limit: (n, folder) => {
        const plies = Number(own.output(`referee export ${word(folder)}/run | wc -l`));
        return hosting(game, { games: n, plies });
      },
    }),
  ];
}

function readingRuns(game) {
  const games = ["games", game.games];
  const fewer = ["games", game.programGames];
  const input = (n) => `${game.builtIn} ${runOf(n)}`;
  const limit = (_, folder) => [game.judging(sizeOfRun(folder).plies)];
  return [
    row("verify", games, { input, command: () => "referee verify run", limit, parallel: true }),
    row("verify on one core", games, {
      input,
      command: () => `${limits.ON_ONE_CORE} referee verify run`,
      limit,
    }),
    row("report", games, { input, command: () => "referee report run" }),
    row("report --losses", games, {
      input,
      command: () => "referee report run --losses --jobs 1",
      limit,
    }),
    row("export", fewer, { input, command: () => "referee export run --jobs 1", limit }),
    row("view of a run", games, { input, command: () => "referee view run --no-open" }),
    row("publish", ["games each", tenfold(game.seats * 2)], {
      input: (n) => `${game.ranked} ${runOf(n)}`,
      command: () => "referee publish run",
      limit,
    }),
  ];
}

function readingOneGame(game) {
  const input = game.oneGame;
  const limit = (_, folder) => [game.judging(pliesOfGame(folder))];
  const reading = (name, command) => row(name, game.length, { input, command, limit });
  return [
    reading("verify of a replay", () => "referee verify game.json"),
    reading("view of a replay", () => "referee view game.json --no-open"),
    reading("view --text", () => "referee view game.json --text"),
    reading("transcript", () => "referee transcript game.json --seat 1"),
    row("rerun", game.length, {
      input,
      command: (n) => `referee rerun game.json ${word(game.itsPlayer(n))} --seat 1`,
      limit: (n, folder) => [
        limits.starts(1, game.itsPlayer(n)),
        limits.roundTrips(pliesOfGame(folder) / game.seats),
        game.barePlies(pliesOfGame(folder)),
      ],
    }),
    row("ask", game.length, {
      input,
      command: (_, folder) =>
        `referee ask '${game.player}' game.json --ply ${pliesOfGame(folder)} ${CALM}`,
      limit: (_, folder) => [limits.starts(1, game.bareStart), game.barePlies(pliesOfGame(folder))],
    }),
  ];
}

function puzzles(game) {
  const forfeits = ["forfeited games", tenfold(6)];
  const input = (n) => `${game.crashes} ${runOf(n)} --seed-players ${CALM}`;
  const make = "referee puzzles make run --forfeits";
  return [
    row("puzzles make --forfeits", forfeits, { input, command: () => make }),
    row("puzzles score", forfeits, {
      input: (n) => `${input(n)}; ${make}; rm -r run`,
      command: () => `referee puzzles score '${game.player}' ${CALM}`,
      limit: (_, folder) => [
        limits.starts(Number(printed(folder).match(/Solved: \d+ of (\d+)/)[1]), game.bareStart),
      ],
    }),
  ];
}

function teamwork(game) {
  const files = ["files", tenfold(30)];
  const git = "git -c user.name=team -c user.email=team@example.org";
  const team = (n) =>
    `mkdir team; cd team; echo team >README; for i in {1..${n}}; do seq $i 1000 >$i.txt; done; ` +
    `printf '#!/bin/sh\\nexec %s "$@"\\n' '${game.player}' >${game.programName}; chmod +x play*; ` +
    `git init -q; git add .; ${git} commit -qm Start`;
  const check = `referee check ${game.option} '${game.player}' ${CALM}`;
  const checkSize = once(() => {
    const log = own.output(`${check} --time/move 100ms --verbose 2>&1 >/dev/null`);
    const count = (pattern) => log.match(pattern).length;
    return { games: count(/: trial /g) / game.seats, plies: count(/: (from player|received) /g) };
  });
  const checks = (n) =>
    hosting(game, { games: n * checkSize().games, plies: n * checkSize().plies });
  return [
    row("check", ["ms a move", tenfold(30)], {
      command: (n) => `${check} --time/move ${n}ms`,
      limit: () => checks(1),
    }),
    row("init", files, {
      input: team,
      command: () => `cd team; referee init ${game.option}`,
    }),
    row("build", files, { input: team, command: () => "cd team; referee build" }),
    row("compare", ["games at most", game.programGames], {
      input: () => `${team(30)}; echo >>${game.programName}`,
      command: (n) =>
        `cd team; referee compare ${game.setting} ${throughProcesses(n)} --sprt 0,1 && mv run ..`,
      limit: hosted(game),
    }),
    row("package", files, {
      input: team,
      command: () =>
        `cd team; referee package --member Team --email team@example.org --time/move 100ms ${CALM}`,
      limit: () => checks(1),
    }),
    row("grade", ["archives", tenfold(1)], {
      input: (n) =>
        `${team(10)}; mkdir ../class; ` +
        `for i in {1..${n}}; do echo $i >>README; tar -czf ../class/team$i.tar.gz *; done; ` +
        "cd ..; rm -rf team",
      command: () => `referee grade class ${game.option} --time/move 100ms ${CALM}`,
      limit: checks,
      parallel: true,
    }),
  ];
}

function luzhanqiOnly() {
  const game = luzhanqi;
  const random = "'sparring random' 'sparring random'";
  const oneGame = `--seed ${SEED} --seed-players ${CALM} --replay game.json`;
  const analysing = (name, command) =>
    row(name, ["nodes", tenfold(10)], {
      input: () => `${game.builtIn} ${runOf(2)}`,
      command: (n) => `${command} --nodes ${n} --jobs 1`,
      limit: (n, folder) => [limits.positions(n * sizeOfRun(folder).plies)],
    });
  return [
    row("play", game.length, {
      command: longGame,
      limit: (n, folder) => [
        limits.starts(1, game.itsPlayer(n)),
        limits.thinking(folder, "game.json"),
      ],
    }),
    row("play of play4500", ["ms a move", tenfold(2)], {
      command: (n) =>
        `referee play "$(command -v play4500)" builtin:rusher --time/move ${n}ms ${oneGame}`,
      limit: (_, folder) => [limits.thinking(folder, "game.json")],
    }),
    row("match of long games, built in", ["games", tenfold(400)], {
      command: (n) => `referee match builtin:random builtin:random ${runOf(n)} --jobs 1`,
      limit: playedBare(game),
    }),
    row("match of long games, programs", ["games", tenfold(10)], {
      command: (n) => `referee match ${random} ${throughProcesses(n)}`,
      limit: hosted(game),
    }),
    row("match of ccgc: programs", ["games", game.programGames], {
      command: (n) =>
        `referee match 'ccgc:sparring rusher --ccgc' 'ccgc:sparring greedy --ccgc' ` +
        throughProcesses(n),
      limit: hosted(game),
    }),
    row("match --setups", ["set-ups", tenfold(200)], {
      input: (n) =>
        `${game.builtIn} ${runOf(n / 2)}; grep -oE '\\(\\(A1 [^"]*' run/games.jsonl >book; rm -r run`,
      command: (n) => `${game.builtIn} --setups book ${runOf(2 * n)} --jobs 1`,
      limit: playedBare(game),
    }),
    row("tournament", ["entrants", tenfold(10)], {
      input: (n) => `seq -f 'team%g = builtin:rusher' ${n} >class`,
      command: () => `referee tournament --players class ${runOf(2)} --jobs 1`,
      limit: playedBare(game),
    }),
    row("import", ["logs", tenfold(20)], {
      input: (n) => `for i in {1..${n}}; do cp ${sample("ccgc_game.txt")} $i.log; done`,
      command: () => "referee import *.log",
    }),
    row("view --analyse", ["plies", tenfold(2)], {
      input: longGame,
      command: () => "referee view game.json --analyse --no-open",
      limit: (n) => [limits.analysis(n)],
      parallel: true,
    }),
    analysing("report --analyse", "referee report run --losses --analyse"),
    analysing("export --analyse", "referee export run --analyse"),
    analysing("puzzles make", "referee puzzles make run"),
    row("bench", ["games", tenfold(1000)], {
      command: (n) => `referee bench --games ${n} --nodes ${n / 100} --json`,
      limit: (_, folder) => {
        const { plies, signature } = JSON.parse(printed(folder));
        return [limits.plies(plies), limits.positions(signature)];
      },
    }),
    row("train", ["games", tenfold(8)], {
      command: (n) => `train --games ${n} --threads 1 --seed ${SEED} --out training`,
      limit: (_, folder) => [limits.positions(Number(printed(folder).match(/(\d+) plies/)[1]))],
    }),
  ];
}

function castleOnly() {
  const game = castle;
  return [
    row("one game", game.length, {
      input: game.oneGame,
      command: search,
      limit: (_, folder) => [game.barePlies(pliesOfGame(folder))],
    }),
    row("--each", ["games each", tenfold(10)], {
      command: (n) => `${game.ranked} ${runOf(n)} --jobs 1`,
      limit: playedBare(game),
    }),
    row("puzzles make", ["games", tenfold(2)], {
      input: (n) => `referee castle builtin:dfs ${game.setting} ${runOf(n)}`,
      command: () => "referee puzzles make run --jobs 1",
      limit: (_, folder) => [game.judging(sizeOfRun(folder).plies)],
    }),
    row("train670", ["games", tenfold(6)], {
      command: (n) => `train670 --games ${n} --seed ${SEED}`,
      // Its searches are of such castles, and go on past the frog, so they take longer than these.
      limit: (n) =>
        playedBare(game)(
          n,
          own.input(`referee castle builtin:explorer --rooms 151-500 ${runOf(n)}`),
        ),
    }),
  ];
}

const named = (game, rows) => rows.map((one) => ({ ...one, name: `${game.name}: ${one.name}` }));

export const commandRows = [
  ...GAMES.flatMap((game) =>
    named(
      game,
      [playing, readingRuns, readingOneGame, puzzles, teamwork].flatMap((of) => of(game)),
    ),
  ),
  ...named(luzhanqi, luzhanqiOnly()),
  ...named(castle, castleOnly()),
];
