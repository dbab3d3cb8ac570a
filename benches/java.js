// Our Java machine beside a JDK's, on the same programs. They must print the same.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { heading, median, ms, row } from "./report.js";
import { button, field, FULL_SPEED, repeated, visit } from "./visit.js";

const OURS = "target/release/sameseed";
const GUESS = "tests/java/Guess.java";
const GUESSES = "0\n50\n75\n62\n56\n59\n61\n";
const CLASSES = "target/bench-classes";
const RUNS = 5;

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

/**
 * The median time of each, taken in turns so that a busy moment slows all alike.
 * @param {(() => Measured | Promise<Measured>)[]} measures
 */
async function inTurns(measures) {
  const rounds = await repeated(RUNS, async () => {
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
  const start = performance.now();
  const result = execFileSync(command, [...options, GUESS], { input: GUESSES, encoding: "utf8" });
  return { result, time: performance.now() - start };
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
function runInPage(site, file) {
  return visit(site, "#/java", FULL_SPEED, async (page) => {
    await field(page, "Program").fill(readFileSync(file, "utf8"));
    await button(page, "Run").click();
    await page.getByRole("status", { name: "Result" }).getByText("Finished").waitFor();
    return parse(await page.getByRole("log", { name: "Console" }).innerText());
  });
}
