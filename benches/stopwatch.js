// Times a user's action by the page's own clock, so that driving the browser adds nothing.

import { button, field } from "./visit.js";

/** @typedef {import("./visit.js").Page} Page */
/**
 * What the page shows once the action has had its effect. With `comesBack`, it is there already, and must go first.
 * @typedef {{ selector: string, text: RegExp, comesBack?: boolean }} Sign
 */
/** @typedef {{ time: number, longestTask: number }} Timing In milliseconds. */

const PATIENCE = 600_000;
/** Long tasks count for this many milliseconds more, as the page puts some work off. */
const AFTERMATH = 500;

/**
 * From the event that `act` causes until the frame that shows `sign` is painted.
 * @param {Page} page
 * @param {string} event
 * @param {() => Promise<unknown>} act
 * @param {Sign} [sign] without one, until the next frame
 * @returns {Promise<Timing>}
 */
export async function timed(page, event, act, sign) {
  const watch = await page.evaluateHandle(startWatch, {
    event,
    sign,
    patience: PATIENCE,
    aftermath: sign ? AFTERMATH : 0,
  });
  // Asked for beforehand, since the question is itself work for the page.
  const [timing] = await Promise.all([
    watch.evaluate(({ timing }) => timing),
    page.evaluate(() => {}).then(act),
  ]);
  return timing;
}

/**
 * @param {Page} page
 * @param {string} key
 * @param {Sign} [sign]
 */
export const timedKey = (page, key, sign) => timed(page, "keydown", () => page.keyboard.press(key), sign);

/**
 * Fills a field, and times its Enter.
 * @param {Page} page
 * @param {string} name
 * @param {string | number} text
 * @param {Sign} [sign]
 */
export async function timedEntry(page, name, text, sign) {
  await field(page, name).fill(String(text));
  return timedKey(page, "Enter", sign);
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {Sign} [sign]
 */
export const timedClick = (page, name, sign) => timed(page, "click", () => button(page, name).click(), sign);

/**
 * @param {Page} page
 * @param {string} link
 * @param {Sign} sign
 */
export const timedLink = (page, link, sign) =>
  timed(page, "popstate", () => page.evaluate((link) => location.assign(link), link), sign);

/**
 * @param {Page} page
 * @param {string} name
 */
export function timedDownload(page, name) {
  // The page shows nothing when a download starts, so leave a mark in it.
  const mark = () => page.evaluate(() => document.body.append(document.createElement("ins")));
  const download = () => Promise.all([page.waitForEvent("download").then(mark), button(page, name).click()]);
  return timed(page, "click", download, { selector: "ins", text: /^/ });
}

/**
 * Runs in the page.
 * @param {{ event: string, sign?: Sign, patience: number, aftermath: number }} options
 */
function startWatch({ event, sign, patience, aftermath }) {
  /** @type {PerformanceEntry[]} */
  const tasks = [];
  const taskObserver = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  taskObserver.observe({ type: "longtask" });

  /** @param {Sign} sign */
  const shown = ({ selector, text, comesBack }) =>
    new Promise((resolve, reject) => {
      let hasGone = !comesBack;
      const changes = new MutationObserver(() => {
        const isShown = [...document.querySelectorAll(selector)].some((node) => text.test(node.textContent));
        hasGone ||= !isShown;
        if (!isShown || !hasGone) return;
        changes.disconnect();
        resolve(undefined);
      });
      changes.observe(document.body, {
        subtree: true,
        childList: true,
        characterData: true,
        attributeFilter: ["hidden"],
      });
      setTimeout(() => reject(new Error(`${selector} never showed ${text}`)), patience);
    });
  async function painted() {
    await new Promise(requestAnimationFrame);
    // Ahead of whatever the page has put off until after this frame.
    // @ts-expect-error: only some browsers have a scheduler
    await scheduler.postTask(() => {}, { priority: "user-blocking" });
  }

  async function measure() {
    /** @type {Promise<Event>} */
    const start = new Promise((resolve) => addEventListener(event, resolve, { capture: true, once: true }));
    const [{ timeStamp }] = await Promise.all([start, sign && shown(sign)]);
    await painted();
    const time = performance.now() - timeStamp;
    await new Promise((resolve) => setTimeout(resolve, aftermath));
    tasks.push(...taskObserver.takeRecords());
    taskObserver.disconnect();
    const during = tasks.filter(({ startTime, duration }) => startTime + duration > timeStamp);
    return { time, longestTask: Math.max(0, ...during.map(({ duration }) => duration)) };
  }
  return { timing: measure() };
}
