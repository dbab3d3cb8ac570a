// A first visit on a slow connection and a slow device.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { COMPARED, comparedRow, heading, kilobytes, median, ms } from "./report.js";
import { baselineFolder, button, field, inNewTab, sideBySide, SLOWED } from "./visit.js";

/** @typedef {import("./visit.js").Page} Page */

const BYTES_A_SECOND = 1_600_000 / 8;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND,
};

const HELLO = 'void main() { IO.println("Hello"); }';

/** @param {import("./visit.js").Sites} sites */
export async function loading(sites) {
  heading("First visit at 1.6 Mbit/s, 150 ms, 4x", ...COMPARED);
  const guess = await firstVisits(sites, "#/guess?seed=0", playAndAskForHint);
  comparedRow(
    "The title shows",
    guess(({ playable }) => playable.firstPaint),
    ms,
  );
  comparedRow(
    "Guess is playable",
    guess(({ playable }) => playable.time),
    ms,
  );
  comparedRow(
    "Downloaded before play, gzipped",
    guess(({ playable }) => playable.bytes),
    kilobytes,
  );
  comparedRow(
    "A first hint, asked for at once",
    guess(({ hint }) => hint.time),
    ms,
  );

  const hangman = await firstVisits(sites, "#/hangman?seed=0", (page) =>
    shown(page, "[aria-label=Feedback]"),
  );
  comparedRow(
    "Hangman is playable",
    hangman(({ time }) => time),
    ms,
  );
  comparedRow(
    "Downloaded before play, gzipped",
    hangman(({ bytes }) => bytes),
    kilobytes,
  );

  const java = await firstVisits(sites, "#/java", runProgram);
  comparedRow(
    "The Java editor shows",
    java(({ editor }) => editor.time),
    ms,
  );
  comparedRow(
    "A first Java program, run at once, finishes",
    java(({ finished }) => finished.time),
    ms,
  );
  comparedRow("Downloaded in all, with the offline copy", ["dist", baselineFolder()].map(weight), kilobytes);
}

/**
 * Gives a function from a figure of one visit to its median in each build.
 * @template T
 * @param {import("./visit.js").Sites} sites
 * @param {string} route
 * @param {(page: Page) => Promise<T>} use
 */
async function firstVisits(sites, route, use) {
  const builds = await sideBySide(sites, 7, (site) =>
    inNewTab(site, async (page, devtools) => {
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", NETWORK);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
      await page.goto(route, { waitUntil: "commit" });
      return use(page);
    }),
  );
  return (/** @type {(visit: T) => number} */ figure) => builds.map((visits) => median(visits.map(figure)));
}

/** @param {Page} page */
async function playAndAskForHint(page) {
  const playable = await shown(page, "[aria-label=Feedback]");
  await button(page, "Hint").click();
  return { playable, hint: await shown(page, "[aria-label=Feedback]", "Try ") };
}

/** @param {Page} page */
async function runProgram(page) {
  const editor = await shown(page, "#program");
  await field(page, "Program").fill(HELLO);
  await button(page, "Run").click();
  return { editor, finished: await shown(page, "[aria-label=Result]", "Finished") };
}

/**
 * @param {Page} page
 * @param {string} selector
 * @param {string} [text] that the element must hold
 */
const shown = (page, selector, text = "") => page.evaluate(milestone, { selector, text });

/** @param {string} folder */
function weight(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length,
    0,
  );
}

/**
 * Runs in the page. Times count from the start of the navigation.
 * @param {{ selector: string, text: string }} sign
 */
async function milestone({ selector, text }) {
  while (!document.querySelector(selector)?.textContent.includes(text)) {
    if (performance.now() > 60_000) throw new Error(`${selector} never showed.`);
    await new Promise(requestAnimationFrame);
  }
  await new Promise((resolve) => setTimeout(resolve));
  const [firstPaint] = performance.getEntriesByName("first-contentful-paint");
  const time = performance.now();
  const loads = /** @type {PerformanceResourceTiming[]} */ (
    ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
  );
  const bytes = loads.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
  return { firstPaint: firstPaint.startTime, time, bytes };
}
