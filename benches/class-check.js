// A zip of a large class's outputs, and one of ten times as many.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { grouped, heading, LONGEST_TASK, longestTask, medianTime, row } from "./report.js";
import { timed } from "./stopwatch.js";
import { FULL_SPEED, repeated, SLOWED, visit } from "./visit.js";

const FOLDER = "target/bench-class";
const RIGHT = readFileSync("tests/fixtures/guess-seed-0.txt", "utf8");
const OUTPUTS = [RIGHT, RIGHT.replace("IN 11", "IN 10"), RIGHT, RIGHT.replaceAll("100: ", "100:")];
const ROWS_A_PAGE = 500;

/** @param {import("./visit.js").Site} site */
export async function classCheck(site) {
  heading("The class check, half of the files wrong", "to the verdict", "to the last row", LONGEST_TASK);
  for (const count of [500, 5000]) {
    const zip = zipOf(count);
    const verdict = {
      selector: "[aria-label=Verdict]",
      text: RegExp(`files checked: ${grouped(count / 2)} matching`),
    };
    const lastRow = {
      selector: ".files tr:last-of-type button",
      text: RegExp(nameOf(ROWS_A_PAGE)),
    };
    /** @param {number} rate */
    const check = (rate) =>
      visit(site, "#/check", rate, async (page) => {
        const choose = () => page.getByLabel("Output files").setInputFiles(zip);
        const [toVerdict, table] = await Promise.all([
          timed(page, "change", async () => {}, verdict),
          timed(page, "change", choose, lastRow),
        ]);
        return { verdict: toVerdict, table };
      });
    const fast = await repeated(3, () => check(FULL_SPEED));
    const slowed = await repeated(3, () => check(SLOWED));
    const times = [fast.map((run) => run.verdict), fast.map((run) => run.table)].map(medianTime);
    row(`${grouped(count)} files`, ...times, longestTask(slowed.map((run) => run.table)));
  }
}

/** @param {number} number */
const nameOf = (number) => `student${String(number).padStart(4, "0")}.txt`;

/** @param {number} count */
function zipOf(count) {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  const names = Array.from({ length: count }, (_, index) => nameOf(index + 1));
  names.forEach((name, index) => writeFileSync(`${FOLDER}/${name}`, OUTPUTS[index % OUTPUTS.length]));
  execFileSync("jar", ["cfM", "class.zip", ...names], { cwd: FOLDER });
  return `${FOLDER}/class.zip`;
}
