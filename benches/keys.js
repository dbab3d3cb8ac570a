// From a key going down to the frame that shows it, on a slow device.

import { grouped, heading, median, row } from "./report.js";
import { timedKey } from "./stopwatch.js";
import { field, sideBySide, SLOWED, visit } from "./visit.js";

/** What is typed at seed 0, with a space for Enter. Each wins, but Scrambled Hangman stops short of naming its word. */
const GAMES = {
  guess: "50 75 62 56 59 60 61 ",
  hangman: "zqxjkseri",
  scramble: "eulb uble blue ",
  mastermind: "1111 2222 3333 4444 5555 6666 1234 3456 2161 ",
  "scrambled-hangman": "zqxjkprincle",
  "word-mastermind": "crane moist fuzzy mamma pluck bulky skill skull ",
};

/** In milliseconds, as a fast typist leaves. */
const BETWEEN_KEYS = 100;
/** In Hangman, quicker letters would be taken for a word. */
const BETWEEN_LETTERS = 500;

/** @param {import("./visit.js").Sites} sites */
export async function keys(sites) {
  heading("Key to paint at 4x: median; slowest key; worst press", "this build", "baseline");
  for (const [game, text] of Object.entries(GAMES)) {
    await measure(sites, game, text, text.includes(" ") ? "Your guess" : undefined);
  }
  await measure(sites, "lab/guess", GAMES.guess, "Console input");
}

/**
 * A key's time is its median over several first visits, which leaves out what the machine did meanwhile.
 * @param {import("./visit.js").Sites} sites
 * @param {string} route
 * @param {string} text
 * @param {string} [fieldName] without one, the keys go to the page
 */
async function measure(sites, route, text, fieldName) {
  const builds = await sideBySide(sites, 5, (site) =>
    visit(site, `#/${route}?seed=0`, SLOWED, async (page) => {
      if (fieldName) await field(page, fieldName).focus();
      const times = [];
      for (const key of text) {
        await page.waitForTimeout(fieldName ? BETWEEN_KEYS : BETWEEN_LETTERS);
        times.push((await timedKey(page, key === " " ? "Enter" : key)).time);
      }
      // The last key's answer shows that the earlier ones were taken.
      await page
        .getByText(/GOT IT|You got it|now name the word/)
        .first()
        .waitFor();
      return times;
    }),
  );
  row(route, ...builds.map(summary));
}

/** @param {number[][]} visits each with a time for each key */
function summary(visits) {
  const byKey = visits[0].map((_, index) => median(visits.map((times) => times[index])));
  return `${[median(byKey), Math.max(...byKey), Math.max(...visits.flat())].map(grouped).join("; ")} ms`;
}
