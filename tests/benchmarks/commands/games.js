// What the rows need to know of each game, and the inputs that several of them share.
import { randomInt } from "node:crypto";

import { checkout } from "../../browser/programs.js";
import { longGame, wanderer } from "../viewer/pages.js";
import { explorerTurns, plies, roundTrips, starts, turns } from "./limits.js";
import { own, word } from "./shell.js";

// Fresh unless it is given, so that nothing can be tuned to the inputs.
export const SEED = Number(process.env.SEED ?? randomInt(1e6));
// Nobody should lose on time because the machine is busy.
export const CALM = "--margin 10s --startup 30s";
export const runOf = (games, folder = "run") => `--seed ${SEED} --games ${games} --out ${folder}`;
export const sample = (name) => word(`${checkout}tests/benchmarks/commands/${name}`);

export const luzhanqi = {
  name: "luzhanqi",
  option: "",
  programName: "play4500",
  player: "sparring rusher",
  bareStart: "sparring rusher --go 1 --time/move 1s",
  seats: 2,
  setting: "",
  // The least that so many plies take to play, and to judge.
  barePlies: plies,
  judging: plies,
  games: [1000, 10_000],
  programGames: [30, 300],
  builtIn: "referee match builtin:rusher builtin:greedy",
  programs: "referee match 'sparring rusher' 'sparring greedy'",
  ranked: "referee tournament builtin:rusher builtin:greedy builtin:random",
  rivals: "referee match builtin:rusher builtin:rusher",
  crashes: `referee match "sh -c 'sed -u 4q | sparring random \\"\\$@\\"' -" builtin:random`,
  length: ["plies", [200, 2000]],
  oneGame: longGame,
  itsPlayer: wanderer,
};

const CASTLES = "--rooms 100-300";

/** Saves as game.json a search of so many rounds at most, with the seed in the file of that name. */
export const search = (rounds) =>
  `referee castle builtin:explorer --rooms ${2 * rounds} --max-rounds ${rounds} ` +
  "--seed $(<seed) --replay game.json";

export const castle = {
  name: "castle",
  option: "--castle",
  programName: "play670",
  player: "play670",
  bareStart: "play670",
  seats: 1,
  setting: CASTLES,
  barePlies: explorerTurns,
  judging: turns,
  games: [10, 100],
  programGames: [4, 40],
  builtIn: `referee castle builtin:explorer ${CASTLES}`,
  programs: `referee castle "$(command -v play670)" ${CASTLES}`,
  ranked: `referee castle builtin:explorer builtin:explorer --each ${CASTLES}`,
  rivals: `referee castle builtin:explorer --vs builtin:explorer ${CASTLES}`,
  crashes: `referee castle 'sed -u 3q | play670' ${CASTLES}`,
  length: ["rounds", [500, 5000]],
  // The frog may be near, so this takes the first seed whose search lasts.
  oneGame: (rounds) =>
    `for seed in {${SEED}..${SEED + 100}}; do echo $seed >seed; ${search(rounds)} --json >result || exit; ` +
    `grep -q '"rescued":0' result && break; done`,
  itsPlayer: () => "play670",
};

export const GAMES = [luzhanqi, castle];

/** The plies of the file game.json in `folder`. */
export const pliesOfGame = (folder) =>
  Number(own.output(`referee export ${word(folder)}/game.json | wc -l`));

/** The games and the plies of the run in `folder`. */
export function sizeOfRun(folder) {
  const report = JSON.parse(own.output(`referee report ${word(folder)}/run --json`));
  if (report.plies) return report;
  const sum = (of) => report.teams.reduce((total, team) => total + of(team), 0);
  return { games: sum((team) => team.games), plies: sum((team) => team.games * team.mean_rounds) };
}

/** The limit of playing so many games and plies through processes. */
export const hosting = (game, size) => [
  starts(size.games * game.seats, game.bareStart),
  roundTrips(size.plies),
  game.barePlies(size.plies),
];
