// How soon the debugger paints a step of a long run, and how soon the editor suggests a name.

import { heading, LONGEST_TASK, longestTask, medianAndWorst, row } from "./report.js";
import { timed, timedKey } from "./stopwatch.js";
import { button, field, FULL_SPEED, repeated, SLOWED, visit } from "./visit.js";

/** @typedef {import("./visit.js").Page} Page */
/** @typedef {import("./stopwatch.js").Timing} Timing */

const POSITION = { selector: "[aria-label=Position]", text: /^Line/ };
const SUGGESTION = { selector: "[role=option]", text: /./ };
const TRIES = 9;

/** Each takes a little over ten million steps, and no two steps in a row have the same position. */
const LOOP = `
    for (int i = 0;
         i < 2_600_000;
         i++) {
        int[] cell = all.get(i % all.size());
        cell[0] += i;
    }`;
/** @param {number} objects */
const program = (objects) => `void main() {
    var all = new ArrayList<int[]>();
    for (int n = 0; n < ${objects}; n++) all.add(new int[] { n });${LOOP}
}`;

/** @param {import("./visit.js").Site} site */
export async function stepping(site) {
  for (const objects of [3, 100_000]) {
    heading(`Ten million steps, ${objects.toLocaleString("en-US")} objects`, "median", "worst", LONGEST_TASK);
    const measure = (/** @type {number} */ rate) =>
      visit(site, "#/java", rate, (page) => moves(page, objects));
    const [quick, slowed] = [await measure(FULL_SPEED), await measure(SLOWED)];
    for (const [label, timings] of Object.entries(quick)) {
      row(label, ...medianAndWorst(timings.map(({ time }) => time)), longestTask(slowed[label]));
    }
  }
}

/**
 * @param {Page} page
 * @param {number} objects
 * @returns {Promise<Record<string, Timing[]>>}
 */
async function moves(page, objects) {
  const slider = page.getByRole("slider", { name: "Time" });
  await field(page, "Program").fill(program(objects));
  const first = await timed(page, "click", () => button(page, "Step through").click(), POSITION);
  const end = await timedKey(page, "c", { ...POSITION, text: /^Finished/ });
  const last = Number(await slider.getAttribute("max"));
  /** @type {Record<string, Timing[]>} */
  const timings = {
    "to the first step": [first],
    "from there to the end": [end],
    "a jump": [],
    "a step": [],
    "a step back": [],
  };
  for (let index = 0; index < TRIES; index++) {
    // The steps are far apart, in no order, and each is the loop's test, whose position has the value of `i`.
    const pass = Math.floor((((index * 4) % TRIES) + 0.5) * (2_600_000 / TRIES));
    const step = last - 2 - 4 * (2_600_000 - pass);
    const at = (/** @type {RegExp} */ text) => ({ ...POSITION, text });
    timings["a jump"].push(
      await timed(page, "input", () => slider.fill(String(step)), at(RegExp(` ${pass} <`))),
    );
    timings["a step back"].push(await timedKey(page, "b", at(/^Line 6/)));
    timings["a step"].push(await timedKey(page, "s", at(/^Line 5/)));
  }
  return timings;
}

/** @param {import("./visit.js").Site} site */
export async function completion(site) {
  const method = (/** @type {unknown} */ _, /** @type {number} */ n) => `
    static int longer${n}(List<String> words, int limit) {
        int count = 0;
        for (String word : words) {
            if (word.length() > limit + ${n}) {
                count++;
            }
        }
        return count;
    }
`;
  const source = `import java.util.*;\nclass Words {${Array.from({ length: 50 }, method).join("")}
    static void last(List<String> words) {
        `;
  heading(
    `From a key to its suggestions, in ${source.split("\n").length} lines`,
    "median",
    "worst",
    LONGEST_TASK,
  );
  for (const [label, typed, key] of [
    ["the members after a dot", "words", "."],
    ["the names in scope", "", "w"],
  ]) {
    const measure = (/** @type {number} */ rate) =>
      visit(site, "#/java", rate, (page) =>
        repeated(TRIES, async () => {
          await field(page, "Program").fill(source + typed);
          await page.locator(SUGGESTION.selector).first().waitFor({ state: "detached" });
          return timedKey(page, key, SUGGESTION);
        }),
      );
    const times = (await measure(FULL_SPEED)).map(({ time }) => time);
    row(label, ...medianAndWorst(times), longestTask(await measure(SLOWED)));
  }
}
