// The work that no referee could avoid, measured on this machine. Each function gives one part of a
// job's limit, as [its name, seconds].
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";

import { once } from "../../browser/programs.js";
import { own, word } from "./shell.js";

const [, core] = readFileSync("/proc/self/status", "utf8").match(/Cpus_allowed_list:\s*(\d+)/);
export const ON_ONE_CORE = `taskset -c ${core}`;

const STARTS = 20;
const quickest = (command, folder) =>
  Math.min(...[1, 2, 3].map(() => own.time(command, folder).seconds));

const speeds = once(() => JSON.parse(own.output("referee bench --games 5000 --nodes 300 --json")));

const microbenchmark = (program, name) =>
  once(() => {
    const command = `${program} --benchmark_filter='^${name}/' --benchmark_format=json`;
    return JSON.parse(own.output(command)).benchmarks[0];
  });
// A round trip is quickest where it wakes no other core.
const pipe = microbenchmark(`${ON_ONE_CORE} arena_benchmarks`, "pipe_round_trip");
const castleRules = microbenchmark("castle_benchmarks", "rules");
const explorer = microbenchmark("castle_benchmarks", "search_castle/regular/25");

const startTimes = new Map();

/** `command` runs a player, which is given no input. */
export function starts(count, command) {
  if (!startTimes.has(command)) {
    const loop = `for _ in {1..${STARTS}}; do ${command} </dev/null || :; done`;
    startTimes.set(command, quickest(loop) / STARTS);
  }
  return ["starts", count * startTimes.get(command)];
}

export const roundTrips = (count) => ["pipes", count / pipe().round_trips_a_second];
export const plies = (count) => ["rules", count / speeds().plies_per_second];
export const positions = (count) => ["network", count / speeds().positions_per_second];
export const turns = (count) => ["rules", count / castleRules().turns_a_second];
export const explorerTurns = (count) => ["players", count * explorer().cpu_per_turn];

const usualNodes = once(() => own.output("referee view --help").match(/luzhanqi: (\d+)/)[1]);
/** Of so many plies, with the effort that it has where none is asked for. */
export const analysis = (count) => positions(count * usualNodes());

/** A part that every core can work on. */
export const sharedOut = ([name, seconds]) => [name, seconds / availableParallelism()];

/** One process that reads all the files of `folder`, which are the job's input and output. */
export function bytes(folder) {
  const files = own
    .output(`find ${word(folder)} -type f -printf '%P\\0'`)
    .split("\0")
    .slice(0, -1);
  return ["bytes", quickest(`cd ${word(folder)}; cat ${files.map(word).join(" ")} >/dev/null`)];
}

/** The time that the players of a Luzhanqi replay took for their moves. */
export function thinking(folder, replay) {
  const { moves } = JSON.parse(readFileSync(join(folder, replay), "utf8"));
  return ["players", moves.reduce((sum, [, , microseconds]) => sum + microseconds, 0) / 1e6];
}
