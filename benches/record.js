// The record of a keen player's year, and one ten times as large.

import { grouped, heading, LONGEST_TASK, longestTask, medianTime, row } from "./report.js";
import { timed, timedDownload, timedEntry, timedLink } from "./stopwatch.js";
import { FULL_SPEED, repeated, SLOWED, visit } from "./visit.js";

const FILE = "target/bench-record.txt";

/** @param {import("./visit.js").Site} site */
export async function record(site) {
  for (const games of [1000, 10_000]) {
    /** @param {number} rate */
    const measure = (rate) =>
      repeated(3, () => visit(site, "#/guess?seed=0", rate, (page) => use(page, games)));
    const [fast, slowed] = [await measure(FULL_SPEED), await measure(SLOWED)];
    heading(`A record of ${grouped(games)} games`, "median", LONGEST_TASK);
    for (const step of /** @type {const} */ (["Win", "Figures", "Export", "Import"])) {
      row(step, medianTime(fast.map((run) => run[step])), longestTask(slowed.map((run) => run[step])));
    }
  }
}

/**
 * @param {import("./visit.js").Page} page
 * @param {number} games
 */
async function use(page, games) {
  await page.evaluate(fillStorage, games);
  const Win = await timedEntry(page, "Your guess", 61, { selector: "[aria-label=Feedback]", text: /GOT IT/ });
  const Figures = await timedLink(page, "#/stats", { selector: "dd", text: RegExp(grouped(games + 1)) });
  const [download, Export] = await Promise.all([
    page.waitForEvent("download"),
    timedDownload(page, "Export"),
  ]);
  await download.saveAs(FILE);
  await page.evaluate(() => localStorage.clear());
  const choose = () => page.getByLabel("Import").setInputFiles(FILE);
  const Import = await timed(page, "change", choose, { selector: "[role=status]", text: /^Imported/ });
  return { Win, Figures, Export, Import };
}

/** Runs in the page. @param {number} games */
function fillStorage(games) {
  for (let seed = 1; seed <= games; seed++) {
    localStorage.setItem(`sameseed/game/guess?seed=${seed}`, `v=2&at=${seed}&move=50&move=25&move=%21`);
    localStorage.setItem(`sameseed/result/guess?seed=${seed}`, `v=2&at=${seed}&hinted=false&score=lost`);
  }
}
