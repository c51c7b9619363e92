// Runs shell commands with the programs of one build, and measures them. It needs GNU `time`.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";

import { programs, scratch, testPrograms } from "../../browser/programs.js";

// The shell times the command, since it leaves out its own start and counts milliseconds.
const TIMED = `TIMEFORMAT='%3R %3U %3S'; { time { (eval "$0") >stdout 2>stderr; }; } 2>&1`;

/** `text` as one shell word. */
export const word = (text) => `'${text.replaceAll("'", `'\\''`)}'`;

const jobs = join(scratch, "jobs");

function newFolder() {
  mkdirSync(jobs, { recursive: true });
  return mkdtempSync(join(jobs, "job-"));
}

/** Removes the folders that commands have run in. Inputs are kept. */
export const removeJobs = () => rmSync(jobs, { recursive: true, force: true });

export class Failure extends Error {
  constructor(command, status, errors) {
    super(`${command}\nexited with status ${status}: ${errors.slice(-1000)}`);
    this.status = status;
  }
}

export class Build {
  #inputs = new Map();

  /** `programs` is the folder that has its `referee`. */
  constructor(programs) {
    this.env = { ...process.env, PATH: `${resolve(programs)}:${testPrograms}:${process.env.PATH}` };
  }

  /** Leaves the files `stdout` and `stderr` in `folder`. Throws a Failure unless the status is 0. */
  time(command, folder = newFolder()) {
    const cache = join(jobs, "caches", folder);
    const { status, stdout, stderr, error } = spawnSync(
      "time",
      ["--quiet", "-f", "%M", "bash", "-c", TIMED, command],
      { cwd: folder, env: { ...this.env, XDG_CACHE_HOME: cache }, encoding: "utf8" },
    );
    if (error) throw error;
    if (status !== 0)
      throw new Failure(command, status, readFileSync(join(folder, "stderr"), "utf8"));
    const [seconds, user, system] = stdout.replaceAll(",", ".").split(" ").map(Number);
    return { seconds, cpu: user + system, peak: 1024 * Number(stderr) };
  }

  /** The standard output of `command`. */
  output(command, folder = newFolder()) {
    this.time(command, folder);
    return readFileSync(join(folder, "stdout"), "utf8");
  }

  /** A new folder with the files that `command` makes. That runs only the first time. */
  input(command) {
    if (!this.#inputs.has(command)) {
      const made = mkdtempSync(join(scratch, "input-"));
      this.time(command, made);
      this.#inputs.set(command, made);
    }
    const folder = newFolder();
    this.time(`cp -a ${word(this.#inputs.get(command))}/. .`, folder);
    return folder;
  }
}

/** The build that is being measured. */
export const own = new Build(programs);
