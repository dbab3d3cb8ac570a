// The array lab at a tenth of its limit and at its limit.

import { grouped, heading, LONGEST_TASK, longestTask, medianTime, row } from "./report.js";
import { timedDownload, timedEntry, timedLink } from "./stopwatch.js";
import { FULL_SPEED, repeated, SLOWED, visit } from "./visit.js";

const SHOWN = { selector: "[role=log]", text: /Sorted:/ };

/** @param {import("./visit.js").Site} site */
export async function array(site) {
  for (const length of [100_000, 1_000_000]) {
    /** @param {number} rate */
    const measure = (rate) =>
      repeated(3, () => visit(site, "#/lab/array?seed=0", rate, (page) => use(page, length)));
    const [fast, slowed] = [await measure(FULL_SPEED), await measure(SLOWED)];

    heading(`An array of ${grouped(length)}`, "median", LONGEST_TASK);
    for (const step of /** @type {const} */ (["Typed", "Download", "From a link"])) {
      row(step, medianTime(fast.map((run) => run[step])), longestTask(slowed.map((run) => run[step])));
    }
  }
}

/**
 * @param {import("./visit.js").Page} page
 * @param {number} length
 */
async function use(page, length) {
  const Typed = await timedEntry(page, "Console input", length, SHOWN);
  const Download = await timedDownload(page, "Download");

  const link = page.url();
  await page.goto("#/");
  await page.locator(".card").first().waitFor();
  return { Typed, Download, "From a link": await timedLink(page, link, SHOWN) };
}
