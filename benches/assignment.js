// How soon a verdict and a diagnosis follow the last key.

import { heading, LONGEST_TASK, longestTask, medianAndWorst, row } from "./report.js";
import { samples, ASSIGNMENTS } from "./samples.js";
import { timedKey } from "./stopwatch.js";
import { field, FULL_SPEED, SLOWED, visit } from "./visit.js";

const MATCHES = { selector: "[aria-label=Verdict]", text: /^Matches/, comesBack: true };
const FINDING = { selector: "[data-mistake]", text: /./, comesBack: true };
const LAST_FINDING = { selector: "[data-mistake] + .note[hidden]", text: /./, comesBack: true };
/** Lines that a long program has at least. */
const LONG = 100;

/** @param {import("./visit.js").Site} site */
export async function assignment(site) {
  heading("From the last key of a program", "median", "worst", LONGEST_TASK);
  const right = (/** @type {string} */ name) => samples(["right"], name).slice(0, 3);
  await report(site, "to Matches", right, MATCHES);

  const long = (/** @type {string} */ name) =>
    samples(["unseen"], name).filter((source) => source.split("\n").length >= LONG);
  const lengths = ASSIGNMENTS.flatMap(long).map((source) => source.split("\n").length);
  await report(site, `to a diagnosis, ${LONG} to ${Math.max(...lengths)} lines`, long, FINDING);

  // No small edit undoes this, so the search goes on until its limit.
  const hopeless = (/** @type {string} */ name) =>
    name === "guess" ? long(name).map((source) => source.replace(/nextInt\(\)/g, "next().hashCode()")) : [];
  await report(site, "to the first help, with a second mistake", hopeless, FINDING);
  await report(site, "to the end of that search", hopeless, LAST_FINDING);
}

/**
 * @param {import("./visit.js").Site} site
 * @param {string} label
 * @param {(name: string) => string[]} programs
 * @param {import("./stopwatch.js").Sign} sign
 */
async function report(site, label, programs, sign) {
  /** @param {number} rate */
  async function measure(rate) {
    const timings = [];
    for (const name of ASSIGNMENTS.filter((name) => programs(name).length > 0)) {
      const inPage = await visit(site, `#/assignment/${name}`, rate, async (page) => {
        const timings = [];
        for (const source of programs(name)) {
          await field(page, "Program").fill(source);
          await page
            .locator(sign.selector)
            .filter({ hasText: sign.text })
            .first()
            .waitFor({ state: "attached" });
          timings.push(await timedKey(page, "Space", sign));
        }
        return timings;
      });
      timings.push(...inPage);
    }
    return timings;
  }
  const times = (await measure(FULL_SPEED)).map(({ time }) => time);
  row(`${label} (${times.length})`, ...medianAndWorst(times), longestTask(await measure(SLOWED)));
}
