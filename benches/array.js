// The array lab at a tenth of its limit and at its limit.

import { grouped, heading, LONGEST_TASK, longestTask, medianTime, row } from "./report.js";
import { timed, timedEntry } from "./stopwatch.js";
import { button, FULL_SPEED, repeated, SLOWED, visit } from "./visit.js";

const SHOWN = { selector: "[role=log]", text: /Sorted:/ };

/** @param {import("./visit.js").Site} site */
export async function array(site) {
  for (const length of [100_000, 1_000_000]) {
    /** @param {number} rate */
    const measure = (rate) => visit(site, "#/lab/array?seed=0", rate, (page) => use(page, length));
    const fast = await repeated(3, () => measure(FULL_SPEED));
    const slowed = [await measure(SLOWED)];

    heading(`An array of ${grouped(length)}`, "median", LONGEST_TASK);
    for (const step of /** @type {const} */ (["Typed", "Download", "From a link"])) {
      row(step, medianTime(fast.map((run) => run[step])), longestTask(slowed.map((run) => run[step])));
    }
    row("The page's wasm memory, after Download", `${(fast[0].memory / 1e6).toFixed(1)} MB`);
  }
}

/**
 * @param {import("./visit.js").Page} page
 * @param {number} length
 */
async function use(page, length) {
  const Typed = await timedEntry(page, "Console input", length, SHOWN);
  const Download = await timedDownload(page);
  const memory = await page.evaluate(wasmMemory);

  const link = page.url();
  await page.goto("#/");
  await page.locator(".card").first().waitFor();
  const follow = () => page.evaluate((link) => location.assign(link), link);
  return { Typed, Download, memory, "From a link": await timed(page, "popstate", follow, SHOWN) };
}

/** @param {import("./visit.js").Page} page */
async function timedDownload(page) {
  // The page shows nothing when a download starts, so leave a mark in it.
  const mark = () => page.evaluate(() => document.body.append(document.createElement("ins")));
  const download = () =>
    Promise.all([page.waitForEvent("download").then(mark), button(page, "Download").click()]);
  return timed(page, "click", download, { selector: "ins", text: /^/ });
}

/** Runs in the page. A module's memory never shrinks, so this is its peak. */
async function wasmMemory() {
  const script = /** @type {HTMLElement} */ (document.querySelector("[data-glue]"));
  const glue = await import(new URL(script.dataset.glue ?? "", location.href).href);
  return /** @type {number} */ ((await glue.default()).memory.buffer.byteLength);
}
