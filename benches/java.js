// Our Java machine beside a JDK's, on the same programs. They must print the same.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { heading, median, ms, row } from "./report.js";
import { button, field, FULL_SPEED, repeated, visit } from "./visit.js";

const OURS = "target/release/sameseed";
const GUESS = "tests/java/Guess.java";
const GUESSES = "0\n50\n75\n62\n56\n59\n61\n";
const CLASSES = "target/bench-classes";
const RUNS = 5;
const LIBRARY = "benches/java/Library.java";
const LIBRARY_SIZES = ["100", "300000"];
/** The library has many parts, so each is run fewer times. */
const LIBRARY_RUNS = 3;
const TESTS = ["benches/java/Leap.java", "benches/java/LeapTest.java"];
const JARS = readFileSync("tests/java/test-libraries.txt", "utf8").trim().replaceAll("\n", ":");

/** Each prints its result, and then the time that its work took. */
const PROGRAMS = {
  Loops: "loops",
  Calls: "calls",
  Tables: "arrays",
  Strings: "strings",
  Containers: "collections",
};

/** @typedef {{ result: string, time: number }} Measured */

/** @param {import("./visit.js").Site} site */
export async function java(site) {
  const jdk = execFileSync("java", ["--version"], { encoding: "utf8" }).split("\n")[0];
  heading(`Java, beside ${jdk}`, "ours", "java", "sooner");
  const [own, theirs] = await inTurns([() => guess(OURS, "run"), () => guess("java")]);
  row(
    "Guess, from source to finished",
    `${own.toFixed(1)} ms`,
    ms(theirs),
    `${Math.round(theirs / own)} times`,
  );

  const [ownTests, theirTests] = await inTurns([() => timed(testHere), () => timed(testWithJUnit)]);
  row(
    "A test class, from source to results",
    `${ownTests.toFixed(1)} ms`,
    ms(theirTests),
    `${Math.round(theirTests / ownTests)} times`,
  );

  heading("Java's work alone", "ours", "java -Xint", "ratio", "in the page");
  for (const [name, label] of Object.entries(PROGRAMS)) {
    const file = `benches/java/${name}.java`;
    execFileSync("javac", ["-d", CLASSES, file]);
    const [own, theirs, inPage] = await inTurns([
      () => parse(execFileSync(OURS, ["run", file], { encoding: "utf8" })),
      () => parse(execFileSync("java", ["-Xint", "-cp", CLASSES, name], { encoding: "utf8" })),
      () => runInPage(site, file),
    ]);
    row(label, ms(own), ms(theirs), (own / theirs).toFixed(2), ms(inPage));
  }
}

/** @param {import("./visit.js").Site} site */
export async function library(site) {
  heading("Java's library", "ours", "java -Xint", "ratio", "java", "in the page");
  execFileSync("javac", ["-d", CLASSES, LIBRARY]);
  /** @type {(command: string, ...options: string[]) => string} */
  const printed = (command, ...options) => execFileSync(command, options, { cwd: CLASSES, encoding: "utf8" });
  const ratios = [];
  for (const part of printed("java", "Library").trim().split("\n")) {
    for (const size of LIBRARY_SIZES) {
      const [own, interpreted, compiled, inPage] = await inTurns(
        [
          () => parse(printed(resolve(OURS), "run", resolve(LIBRARY), "--", part, size)),
          () => parse(printed("java", "-Xint", "Library", part, size)),
          () => parse(printed("java", "Library", part, size)),
          () => runInPage(site, LIBRARY, `"${part}" ${size}`),
        ],
        LIBRARY_RUNS,
      );
      ratios.push(own / interpreted);
      row(
        `${part}, ${size}`,
        ms(own),
        ms(interpreted),
        (own / interpreted).toFixed(2),
        ms(compiled),
        ms(inPage),
      );
    }
  }
  const meanLog = ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length;
  row("Geometric mean", "", "", Math.exp(meanLog).toFixed(2));
}

/** @returns {string | undefined} how many tests passed */
function testHere() {
  return execFileSync(OURS, ["test", ...TESTS], { encoding: "utf8" }).match(/(\d+) passed,/)?.[1];
}

/** @returns {string | undefined} how many tests passed */
function testWithJUnit() {
  execFileSync("javac", ["-cp", JARS, "-d", CLASSES, ...TESTS]);
  const launcher = [
    "-cp",
    `${JARS}:${CLASSES}`,
    "org.junit.platform.console.ConsoleLauncher",
    "-c",
    "LeapTest",
  ];
  return execFileSync("java", launcher, { encoding: "utf8" }).match(/(\d+) tests successful/)?.[1];
}

/** @param {() => string | undefined} work */
function timed(work) {
  const start = performance.now();
  const result = work();
  assert.ok(result);
  return { result, time: performance.now() - start };
}

/**
 * The median time of each, taken in turns so that a busy moment slows all alike.
 * @param {(() => Measured | Promise<Measured>)[]} measures
 */
async function inTurns(measures, runs = RUNS) {
  const rounds = await repeated(runs, async () => {
    const round = [];
    for (const measure of measures) round.push(await measure());
    return round;
  });
  for (const { result } of rounds.flat()) assert.equal(result, rounds[0][0].result);
  return measures.map((_, index) => median(rounds.map((round) => round[index].time)));
}

/**
 * @param {string} command
 * @param {...string} options
 */
function guess(command, ...options) {
  return timed(() => execFileSync(command, [...options, GUESS], { input: GUESSES, encoding: "utf8" }));
}

/** @param {string} printed */
function parse(printed) {
  const [result, time] = printed.trim().split(/[\r\n]+/);
  return { result, time: parseFloat(time) };
}

/**
 * @param {import("./visit.js").Site} site
 * @param {string} file
 */
function runInPage(site, file, programArguments = "") {
  return visit(site, "#/java", FULL_SPEED, async (page) => {
    await field(page, "Program").fill(readFileSync(file, "utf8"));
    await field(page, "Arguments").fill(programArguments);
    await button(page, "Run").click();
    await page.getByRole("status", { name: "Result" }).getByText("Finished").waitFor();
    return parse(await page.getByRole("log", { name: "Console" }).innerText());
  });
}
