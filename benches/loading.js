// A first visit on a slow connection and a slow device.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { COMPARED, comparedRow, heading, kilobytes, median, ms } from "./report.js";
import { baselineFolder, inNewTab, sideBySide, SLOWED } from "./visit.js";

const BYTES_A_SECOND = 1_600_000 / 8;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND,
};

/** @param {import("./visit.js").Sites} sites */
export async function loading(sites) {
  const builds = await sideBySide(sites, 7, (site) =>
    inNewTab(site, async (page, devtools) => {
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", NETWORK);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
      await page.goto("#/guess?seed=0", { waitUntil: "commit" });
      return page.evaluate(milestones);
    }),
  );
  heading("First visit at 1.6 Mbit/s, 150 ms, 4x", ...COMPARED);
  /** @param {"title" | "playable" | "bytes"} figure */
  const medians = (figure) => builds.map((visits) => median(visits.map((visit) => visit[figure])));
  comparedRow("The title shows", medians("title"), ms);
  comparedRow("Guess is playable", medians("playable"), ms);
  comparedRow("Downloaded before play, gzipped", medians("bytes"), kilobytes);
  comparedRow("Downloaded in all, with the offline copy", ["dist", baselineFolder()].map(weight), kilobytes);
}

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

/** Runs in the page. Times count from the start of the navigation. */
async function milestones() {
  while (!document.querySelector("[aria-label=Feedback]")) {
    if (performance.now() > 60_000) throw new Error("The game never showed.");
    await new Promise(requestAnimationFrame);
  }
  await new Promise((resolve) => setTimeout(resolve));
  const [firstPaint] = performance.getEntriesByName("first-contentful-paint");
  const playable = performance.now();
  const loads = /** @type {PerformanceResourceTiming[]} */ (
    ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
  );
  const bytes = loads.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
  return { title: firstPaint.startTime, playable, bytes };
}
