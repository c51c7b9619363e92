// The results as a Markdown table that is aligned for a terminal too.

// Each with whether it is a number, to be set to the right.
const COLUMNS = [
  ["Work", false],
  ["Job", false],
  ["Time", true],
  ["CPU", true],
  ["Peak", true],
  ["Speed-up", true],
  ["Gap", true],
  ["Limit", true],
  ["Most of it", false],
];
// A shell reports nothing shorter.
const LEAST_SECONDS = 0.001;

const time = (seconds) =>
  seconds < 1 ? `${Math.round(1000 * seconds)} ms` : `${seconds.toFixed(1)} s`;
const ratio = (value) => value.toFixed(value < 10 ? 1 : 0);
const limitOf = ({ parts }) =>
  Math.max(
    LEAST_SECONDS,
    parts.reduce((sum, [, seconds]) => sum + seconds, 0),
  );
const gapOf = (job) => job.seconds / limitOf(job);
const worstGap = ({ jobs }) => gapOf(jobs.at(-1));

function cells(name, unit, job) {
  const [largestPart] = job.parts.reduce((one, other) => (other[1] > one[1] ? other : one));
  return [
    name,
    `${job.size.toLocaleString("en")} ${unit}`,
    time(job.seconds),
    time(job.cpu),
    `${Math.round(job.peak / 1e6)} MB`,
    job.baseline ? ratio(job.baseline.seconds / job.seconds) : "",
    ratio(gapOf(job)),
    time(limitOf(job)),
    largestPart,
  ];
}

/** A result's larger job comes first, and the gap of that decides the order. */
export function table(results) {
  const body = [...results]
    .sort((one, other) => worstGap(other) - worstGap(one))
    .flatMap(({ name, unit, jobs: [small, large] }) => [
      cells(name, unit, large),
      cells("", unit, small),
    ]);
  const head = COLUMNS.map(([title]) => title);
  const widths = head.map((_, i) => Math.max(...[head, ...body].map((line) => line[i].length)));
  const padded = (cell, i) => (COLUMNS[i][1] ? cell.padStart(widths[i]) : cell.padEnd(widths[i]));
  return [head, widths.map((width) => "-".repeat(width)), ...body]
    .map((line) => `| ${line.map(padded).join(" | ")} |`)
    .join("\n");
}
