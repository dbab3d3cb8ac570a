// How fast this machine is just now, so that two runs can be compared.

import { heading, median, ms, row } from "./report.js";
import { FULL_SPEED, repeated, SLOWED, visit } from "./visit.js";

/** @param {import("./visit.js").Site} site */
export async function yardstick(site) {
  /** @param {number} rate */
  const measure = async (rate) =>
    median(await visit(site, "#/", rate, (page) => repeated(9, () => page.evaluate(layOutText))));
  heading("A yardstick that runs none of our code", "full speed", "4x");
  row("Laying out 2,000 paragraphs", ms(await measure(FULL_SPEED)), ms(await measure(SLOWED)));
}

/** Runs in the page. */
function layOutText() {
  const start = performance.now();
  const paragraph = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    Object.assign(document.createElement("p"), { textContent: `Paragraph ${index}` });
  document.body.replaceChildren(...Array.from({ length: 2000 }, paragraph));
  document.body.getBoundingClientRect();
  return performance.now() - start;
}
