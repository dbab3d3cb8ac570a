// Times a user's action by the page's own clock, so that driving the browser adds nothing.

import { button, field } from "./visit.js";

/** @typedef {import("./visit.js").Page} Page */
/** @typedef {{ selector: string, text: RegExp }} Sign What the page shows once the action has had its effect. */
/** @typedef {{ time: number, longestTask: number }} Timing In milliseconds. */

const PATIENCE = 180_000;

/**
 * From the event that `act` causes until the frame that shows `sign` is painted.
 * @param {Page} page
 * @param {string} event
 * @param {() => Promise<unknown>} act
 * @param {Sign} [sign] without one, until the next frame
 * @returns {Promise<Timing>}
 */
export async function timed(page, event, act, sign) {
  const watch = await page.evaluateHandle(startWatch, { event, sign, patience: PATIENCE });
  await act();
  return watch.evaluate(({ timing }) => timing);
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
 * Runs in the page.
 * @param {{ event: string, sign?: Sign, patience: number }} options
 */
function startWatch({ event, sign, patience }) {
  /** @type {PerformanceEntry[]} */
  const tasks = [];
  const taskObserver = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  taskObserver.observe({ type: "longtask" });

  /** @param {Sign} sign */
  const shown = ({ selector, text }) =>
    new Promise((resolve, reject) => {
      const changes = new MutationObserver(() => {
        if (![...document.querySelectorAll(selector)].some((node) => text.test(node.textContent))) return;
        changes.disconnect();
        resolve(undefined);
      });
      changes.observe(document.body, { subtree: true, childList: true, characterData: true });
      setTimeout(() => reject(new Error(`${selector} never showed ${text}`)), patience);
    });
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  async function measure() {
    /** @type {Promise<Event>} */
    const start = new Promise((resolve) => addEventListener(event, resolve, { capture: true, once: true }));
    const [{ timeStamp }] = await Promise.all([start, sign && shown(sign)]);
    await painted();
    const time = performance.now() - timeStamp;
    tasks.push(...taskObserver.takeRecords());
    taskObserver.disconnect();
    const during = tasks.filter(({ startTime, duration }) => startTime + duration > timeStamp);
    return { time, longestTask: Math.max(0, ...during.map(({ duration }) => duration)) };
  }
  return { timing: measure() };
}
