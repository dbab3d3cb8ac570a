// A first visit on a slow connection and a slow device.

import { heading, medianAndWorst, row } from "./report.js";
import { inNewTab, repeated, SLOWED } from "./visit.js";

const BYTES_A_SECOND = 1_600_000 / 8;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND,
};

/** @param {import("./visit.js").Site} site */
export async function loading(site) {
  const visits = await repeated(3, () =>
    inNewTab(site, async (page, devtools) => {
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", NETWORK);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
      await page.goto("#/guess?seed=0", { waitUntil: "commit" });
      return page.evaluate(milestones);
    }),
  );
  heading("First visit at 1.6 Mbit/s, 150 ms, 4x", "median", "worst");
  row("The title shows", ...medianAndWorst(visits.map(({ title }) => title)));
  row("Guess is playable", ...medianAndWorst(visits.map(({ playable }) => playable)));
}

/** Runs in the page. Times count from the start of the navigation. */
async function milestones() {
  while (!document.querySelector("[aria-label=Feedback]")) {
    if (performance.now() > 60_000) throw new Error("The game never showed.");
    await new Promise(requestAnimationFrame);
  }
  await new Promise((resolve) => setTimeout(resolve));
  const [firstPaint] = performance.getEntriesByName("first-contentful-paint");
  return { title: firstPaint.startTime, playable: performance.now() };
}
