// First visits to the built site, at full speed or as on a slow device.

import { chromium } from "playwright-core";
import { host, launchOptions } from "../scripts/lib/site.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ browser: import("playwright-core").Browser, url: string }} Site */
/** @typedef {Awaited<ReturnType<typeof openSite>>} Sites */

/** How many times slower the CPU runs. Chromium slows the page's thread, but not its workers. */
export const FULL_SPEED = 1;
export const SLOWED = 4;

/** Milliseconds that a user spends on a new page before acting. */
const READING = 1000;

export function baselineFolder() {
  if (!process.env.BASELINE_SITE) throw new Error("Run this through scripts/bench.");
  return process.env.BASELINE_SITE;
}

export async function openSite() {
  const browser = await chromium.launch(launchOptions);
  const server = await host("dist");
  const earlier = await host(baselineFolder());
  return {
    browser,
    url: server.url,
    /** The earlier build that scripts/bench compares this one with. */
    baseline: { browser, url: earlier.url },
    async close() {
      await browser.close();
      server.close();
      earlier.close();
    },
  };
}

/**
 * Hands `use` a blank tab in a new profile.
 * @template T
 * @param {Site} site
 * @param {(page: Page, devtools: import("playwright-core").CDPSession) => Promise<T>} use
 */
export async function inNewTab(site, use) {
  const context = await site.browser.newContext({
    baseURL: site.url,
    permissions: ["clipboard-write"],
    // Otherwise it would fill its cache during the measurement.
    serviceWorkers: "block",
  });
  try {
    const page = await context.newPage();
    return await use(page, await context.newCDPSession(page));
  } finally {
    await context.close();
  }
}

/**
 * Hands `use` a page that started a moment ago.
 * @template T
 * @param {Site} site
 * @param {string} route
 * @param {number} rate
 * @param {(page: Page) => Promise<T>} use
 */
export function visit(site, route, rate, use) {
  return inNewTab(site, async (page, devtools) => {
    await page.goto(route);
    await page.locator("#splash").waitFor({ state: "detached" });
    await devtools.send("Emulation.setCPUThrottlingRate", { rate });
    await page.waitForTimeout(READING);
    return use(page);
  });
}

/**
 * Measures this build and the baseline in turns, so that a busy moment slows both alike.
 * @template T
 * @param {Sites} sites
 * @param {number} count
 * @param {(site: Site) => Promise<T>} measure
 */
export async function sideBySide(sites, count, measure) {
  const pairs = await repeated(count, async () => [await measure(sites), await measure(sites.baseline)]);
  return [pairs.map(([own]) => own), pairs.map(([, baseline]) => baseline)];
}

/**
 * @template T
 * @param {number} count
 * @param {() => Promise<T>} measure
 */
export async function repeated(count, measure) {
  const results = [];
  while (results.length < count) results.push(await measure());
  return results;
}

/**
 * @param {Page} page
 * @param {string} name
 */
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });

/**
 * @param {Page} page
 * @param {string} name
 */
export const button = (page, name) => page.getByRole("button", { name, exact: true });
