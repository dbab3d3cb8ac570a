// The slowest hints and reviews: poor openings leave the most to search.

import { heading, LONGEST_TASK, longestTask, medianAndWorst, row } from "./report.js";
import { timedClick, timedEntry } from "./stopwatch.js";
import { FULL_SPEED, SLOWED, visit } from "./visit.js";

const BOARDS = [
  { name: "Mastermind", route: "mastermind?", seeds: [0, 1, 2, 3], openings: ["1111", "1111 2222", "1112"] },
  {
    name: "Mastermind, 5 by 8",
    route: "mastermind?places=5&digits=8&",
    seeds: [0, 1],
    openings: ["11111 22222"],
  },
  { name: "Word Mastermind", route: "word-mastermind?", seeds: [0, 1], openings: ["fuzzy mamma"] },
];

const HINT = { selector: "[aria-label=Feedback]", text: /^Try / };
const REVIEW = { selector: "th", text: /Best move/ };

/** @param {import("./visit.js").Site} site */
export async function coach(site) {
  heading("The coach, click to text", "median", "worst", LONGEST_TASK);
  for (const { name, route, seeds, openings } of BOARDS) {
    const games = [];
    for (const seed of seeds) {
      for (const opening of openings)
        games.push(await play(site, `#/${route}seed=${seed}`, opening, FULL_SPEED));
    }
    const slowed = await play(site, `#/${route}seed=${seeds[0]}`, openings[0], SLOWED);
    for (const job of /** @type {const} */ (["hint", "review"])) {
      row(
        `${name}: ${job}`,
        ...medianAndWorst(games.map((game) => game[job].time)),
        longestTask([slowed[job]]),
      );
    }
  }
}

/**
 * @param {import("./visit.js").Site} site
 * @param {string} route
 * @param {string} opening
 * @param {number} rate
 */
function play(site, route, opening, rate) {
  return visit(site, route, rate, async (page) => {
    for (const guess of opening.split(" ")) await timedEntry(page, "Your guess", guess);
    return { hint: await timedClick(page, "Hint", HINT), review: await timedClick(page, "Give up", REVIEW) };
  });
}
