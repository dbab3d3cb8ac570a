// Classic Mastermind solved from nothing, on the host.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { grouped, heading, median, ms, row } from "./report.js";

const SOLVE = "target/release/examples/solve";
const BOARD = ["4", "6"];
const PROFILE = "target/solve.callgrind";

export function solver() {
  const runs = Array.from({ length: 5 }, () => {
    const start = performance.now();
    const answer = execFileSync(SOLVE, BOARD, { encoding: "utf8" }).trim();
    return { answer, time: performance.now() - start };
  });
  execFileSync("valgrind", [
    "--quiet",
    "--tool=callgrind",
    `--callgrind-out-file=${PROFILE}`,
    SOLVE,
    ...BOARD,
  ]);
  const [, instructions] = /** @type {string[]} */ (readFileSync(PROFILE, "utf8").match(/^summary: (\d+)/m));

  heading("The solver, 4 places by 6 digits", "time", "instructions");
  row(runs[0].answer, ms(median(runs.map(({ time }) => time))), grouped(Number(instructions)));
}
