// The dice labs against the same loop on the JVM. Their numbers must agree.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { grouped, heading, LONGEST_TASK, longestTask, ms, row } from "./report.js";
import { timedEntry } from "./stopwatch.js";
import { FULL_SPEED, SLOWED, visit } from "./visit.js";

const SEED = 0;
const RUNS = 1_000_000;
const RESULT = { selector: "[aria-label='Result of the runs']", text: /took/ };

/** @param {import("./visit.js").Site} site */
export async function dice(site) {
  heading(`Dice, ${grouped(RUNS)} runs, with equal results`, "page", "JVM", LONGEST_TASK);
  for (const lab of ["dice-match", "dice-collect"]) {
    const printed = execFileSync("java", ["benches/Dice.java", lab, `${SEED}`, `${RUNS}`], {
      encoding: "utf8",
    });
    const [javaTime, javaResult] = printed.split(/\r?\n/);
    /** @param {number} rate */
    const roll = (rate) =>
      visit(site, `#/lab/${lab}?seed=${SEED}`, rate, async (page) => {
        const timing = await timedEntry(page, "Runs", RUNS, RESULT);
        assert.equal((await page.innerText(RESULT.selector)).split(";")[0], javaResult);
        return timing;
      });
    row(lab, ms((await roll(FULL_SPEED)).time), ms(parseFloat(javaTime)), longestTask([await roll(SLOWED)]));
  }
}
