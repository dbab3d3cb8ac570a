// From a key going down to the frame that shows it, on a slow device.

import { heading, medianAndWorst, row } from "./report.js";
import { timedEntry, timedKey } from "./stopwatch.js";
import { field, SLOWED, visit } from "./visit.js";

// None of these ends its game at seed 0.
const LETTERS = "zsqexrjk";
const CODES = ["1111", "2222", "3333", "4444", "5555", "6666", "1234", "3456", "5612"];
const GUESSES = Array.from({ length: 20 }, (_, index) => index + 1);

const EARLY_ROWS = 5;

/** @param {import("./visit.js").Site} site */
export async function keys(site) {
  heading("Key to paint, 4x (target 50 ms)", "median", "worst");

  await visit(site, "#/hangman?seed=0", SLOWED, async (page) => {
    const times = [];
    for (const letter of LETTERS) times.push((await timedKey(page, letter)).time);
    row("A Hangman letter", ...medianAndWorst(times));
  });

  await visit(site, "#/mastermind?seed=0", SLOWED, async (page) => {
    const digits = [];
    const enters = [];
    for (const code of CODES.slice(0, EARLY_ROWS)) await timedEntry(page, "Your guess", code);
    await field(page, "Your guess").focus();
    for (const code of CODES.slice(EARLY_ROWS)) {
      for (const digit of code) digits.push((await timedKey(page, digit)).time);
      enters.push((await timedKey(page, "Enter")).time);
    }
    await page.getByText("1 guess left").waitFor();
    row("A digit in Mastermind's rows 6 to 9", ...medianAndWorst(digits));
    row("Enter in those rows", ...medianAndWorst(enters));
  });

  await visit(site, "#/lab/guess?seed=0", SLOWED, async (page) => {
    const times = [];
    for (const guess of GUESSES) times.push((await timedEntry(page, "Console input", guess)).time);
    row("A line in the Guess console", ...medianAndWorst(times));
  });
}
