// How figures are summed up and printed.

/** Browsers report only the tasks that take longer than this many milliseconds. */
const LONG_TASK = 50;

/**
 * @param {string} title
 * @param {...string} columns
 */
export function heading(title, ...columns) {
  console.log(`\n${line(title, columns)}`);
}

/**
 * @param {string} label
 * @param {...string} cells
 */
export function row(label, ...cells) {
  console.log(line(`  ${label}`, cells));
}

/**
 * @param {string} label
 * @param {string[]} cells
 */
function line(label, cells) {
  return (label.padEnd(52) + cells.map((cell) => cell.padStart(18)).join("")).trimEnd();
}

/** @param {number} number */
export const grouped = (number) => Math.round(number).toLocaleString("en-US");

/** @param {number} time */
export const ms = (time) => `${grouped(time)} ms`;

/** @param {number} bytes */
export const kilobytes = (bytes) => `${grouped(bytes / 1000)} KB`;

export const COMPARED = ["this build", "baseline", "change"];

/**
 * @param {string} label
 * @param {number[]} figures this build's, then the baseline's
 * @param {(figure: number) => string} shown
 */
export function comparedRow(label, [own, baseline], shown) {
  const change = (own / baseline - 1).toLocaleString("en-US", { style: "percent", signDisplay: "always" });
  row(label, shown(own), shown(baseline), change);
}

/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** @param {number[]} times */
export const medianAndWorst = (times) => [ms(median(times)), ms(Math.max(...times))];

/** @param {import("./stopwatch.js").Timing[]} timings */
export const medianTime = (timings) => ms(median(timings.map(({ time }) => time)));

/**
 * In the median run, and in the worst if that differs.
 * @param {import("./stopwatch.js").Timing[]} timings
 */
export function longestTask(timings) {
  const tasks = timings.map(({ longestTask }) => longestTask);
  /** @param {number} time */
  const shown = (time) => (time < LONG_TASK ? `<${LONG_TASK}` : grouped(time));
  return `${[...new Set([median(tasks), Math.max(...tasks)].map(shown))].join(" / ")} ms`;
}

export const LONGEST_TASK = "longest task, 4x";
