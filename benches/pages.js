// Opening each page for the first time, and the pages that can be made to hold the most.

import { heading, LONGEST_TASK, longestTask, medianTime, row } from "./report.js";
import { timedLink } from "./stopwatch.js";
import { repeated, SLOWED, visit } from "./visit.js";

const OPENED = { selector: ".page", text: /./ };
const FULLEST = {
  "A console of 1,000 lines": `#/lab/guess?in=0${"&in=1".repeat(999)}`,
  "500 values of Random": "#/random?seed=0&calls=nextDouble()&times=500",
  "An assignment": "#/assignment/guess",
  "A test pack of 100 cases": "#/pack?seed=0&cases=100",
};

/** @param {import("./visit.js").Site} site */
export async function pages(site) {
  heading("From the menu to a page's first frame, 4x", "median", LONGEST_TASK);
  const links = await visit(site, "#/", SLOWED, (page) =>
    page
      .locator("main a[href^='#']")
      .evaluateAll((links) => links.map((link) => link.getAttribute("href") ?? "")),
  );
  const timings = [];
  for (const link of links) timings.push(await open(site, link));
  row(`The menu's ${links.length} pages`, medianTime(timings), longestTask(timings));
  for (const [name, link] of Object.entries(FULLEST)) {
    const timings = await repeated(3, () => open(site, link));
    row(name, medianTime(timings), longestTask(timings));
  }
}

/**
 * @param {import("./visit.js").Site} site
 * @param {string} link
 */
const open = (site, link) => visit(site, "#/", SLOWED, (page) => timedLink(page, link, OPENED));
