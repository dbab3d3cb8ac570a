// A class of 300 in the page and in Grade.java, which must give the same marks, and a class ten times the size.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { grouped, heading, ms, row } from "./report.js";
import { samples } from "./samples.js";
import { timed } from "./stopwatch.js";
import { button, FULL_SPEED, visit } from "./visit.js";

const FOLDER = "target/bench-marks";
const PROGRESS = "[aria-label=Progress]";
const RIGHT = samples(["right"], "guess");
const FAULTY = samples(["faulty", "unseen"], "guess");

/** @param {import("./visit.js").Site} site */
export async function marks(site) {
  rmSync(FOLDER, { recursive: true, force: true });
  heading("Marking a class on Guess, from a Canvas zip", "to the marks", "to the causes");
  const usual = await inPage(site, 300);
  await inPage(site, 3000);

  execFileSync("jar", ["xf", "pack.zip"], { cwd: FOLDER });
  const start = performance.now();
  execFileSync("java", ["Grade.java", "300.zip"], { cwd: FOLDER, stdio: "ignore" });
  const time = performance.now() - start;
  row("300 students in Grade.java", ms(time), `${Math.round(time / usual.time)} times`);

  const graded = column(readFileSync(`${FOLDER}/marks.csv`, "utf8"), /^(\w+),(\d*),/gm);
  const given = column(usual.csv, /^"\w+",\d+,"(\w+)",(\d*),/gm);
  assert.deepEqual([given.size, graded.size], [300, 300]);
  const marked = [...given].filter(([, mark]) => mark !== "");
  for (const [student, mark] of marked) assert.equal(mark, graded.get(student), student);
  row("The same mark, and left to the JDK", String(marked.length), String(given.size - marked.length));
}

/**
 * @param {import("./visit.js").Site} site
 * @param {number} count
 */
function inPage(site, count) {
  const zip = zipOf(count);
  return visit(site, "#/assignment/guess/class", FULL_SPEED, async (page) => {
    const choose = () => page.getByLabel("Submissions").setInputFiles(zip);
    const [toMarks, toCauses] = await Promise.all([
      timed(page, "change", async () => {}, { selector: PROGRESS, text: /with full marks/ }),
      timed(page, "change", choose, { selector: PROGRESS, text: /with full marks[^.]*\.$/ }),
    ]);
    row(`${grouped(count)} students in the page`, ms(toMarks.time), ms(toCauses.time));
    for (const [name, file] of [
      ["Download marks", "page.csv"],
      ["Download plain pack", "pack.zip"],
    ]) {
      const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
      await download.saveAs(`${FOLDER}/${file}`);
    }
    return { time: toMarks.time, csv: readFileSync(`${FOLDER}/page.csv`, "utf8") };
  });
}

/**
 * Of ten students, five are right, three have a mistake, one has no comment and one does not compile.
 * @param {number} number
 */
function programOf(number) {
  const right = RIGHT[number % RIGHT.length];
  if (number % 10 === 8) return right.replace(/\/\*[^]*?\*\/|\/\/.*/g, "");
  if (number % 10 === 9) return right.replace(/;(?=[^;]*$)/, "");
  return number % 10 < 5 ? right : FAULTY[(3 * Math.floor(number / 10) + (number % 10)) % FAULTY.length];
}

/** @param {number} count */
function zipOf(count) {
  mkdirSync(`${FOLDER}/${count}`, { recursive: true });
  for (let number = 0; number < count; number++) {
    const name = [...String(number)].map((digit) => "abcdefghij"[Number(digit)]).join("");
    writeFileSync(
      `${FOLDER}/${count}/student${name}_${1000 + number}_${9000 + number}_Guess.java`,
      programOf(number),
    );
  }
  execFileSync("jar", ["cfM", `${count}.zip`, "-C", String(count), "."], { cwd: FOLDER });
  return `${FOLDER}/${count}.zip`;
}

/**
 * @param {string} csv
 * @param {RegExp} pattern finds a username and its mark
 */
const column = (csv, pattern) => new Map([...csv.matchAll(pattern)].map(([, name, mark]) => [name, mark]));
