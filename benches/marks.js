// A class of 300 in the page and in the plain pack, which must give the same marks, and a class ten times the size.
// The earlier build's pack marks the same 300 on a JDK.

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

/** @param {import("./visit.js").Sites} site */
export async function marks(site) {
  rmSync(FOLDER, { recursive: true, force: true });
  heading("Marking a class on Guess, from a Canvas zip", "to the marks", "to the causes");
  const given = column(await inPage(site, 300), /^"\w+",\d+,"(\w+)",(\d*),/gm);
  await inPage(site, 3000);

  const pack = await inPack(site, "pack", ["node", "grade.mjs", "../300.zip"]);
  row("300 students in the plain pack", ms(pack.time));
  assert.equal(given.size, 300);
  assert.deepEqual(pack.marks, given);
  row(
    "3,000 students in the plain pack",
    ms((await inPack(site, "large", ["node", "grade.mjs", "../3000.zip"])).time),
  );

  const earlier = await inPack(site.baseline, "earlier", ["java", "Grade.java", "../300.zip"]);
  row(
    "300 students in the earlier build's pack",
    ms(earlier.time),
    `${Math.round(earlier.time / pack.time)} times`,
  );
  row(
    "The same mark in both packs",
    String([...given].filter(([name, mark]) => earlier.marks.get(name) === mark).length),
  );
}

/**
 * @param {import("./visit.js").Site} site
 * @param {string} name a folder for the pack
 * @param {string[]} command
 */
async function inPack(site, name, [program, ...args]) {
  const cwd = `${FOLDER}/${name}`;
  await visit(site, "#/assignment/guess/class", FULL_SPEED, (page) =>
    save(page, "Download plain pack", `${cwd}/pack.zip`),
  );
  execFileSync("jar", ["xf", "pack.zip"], { cwd });
  const start = performance.now();
  execFileSync(program, args, { cwd, stdio: "ignore" });
  const time = performance.now() - start;
  return { time, marks: column(readFileSync(`${cwd}/marks.csv`, "utf8"), /^([a-z]+),(\d*),/gm) };
}

/**
 * @param {import("./visit.js").Page} page
 * @param {string} name the button's
 * @param {string} path
 */
async function save(page, name, path) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  await download.saveAs(path);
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
    await save(page, "Download marks", `${FOLDER}/page.csv`);
    return readFileSync(`${FOLDER}/page.csv`, "utf8");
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
      // A class of its own makes each program different from every other.
      `${programOf(number)}\nclass Student${number} { int id = ${number}; }\n`,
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
