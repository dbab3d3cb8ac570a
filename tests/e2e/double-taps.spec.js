// The second tap of a double tap does nothing, wherever the first has led.

import { isDeepStrictEqual } from "node:util";
import { button, enter, expect, feedback, field, test } from "./support.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

/** Three words, from tests/fixtures/puzzles.tsv. */
const LIST = "scramble?own=RcfOWSHegRTKWS7U5J_xqDbmdhrIOpblow";
/** Between the two taps, in seconds. */
const GAP = 0.15;

const CONTROLS = ":is(header, main) :is(a[href^='#'], button)";

/** Waits until something matches the selector, and has been painted. */
const painted = (page, selector) =>
  page.evaluate(async (selector) => {
    const frame = () => new Promise(requestAnimationFrame);
    do await frame();
    while (!document.querySelector(selector));
    await frame();
  }, selector);

/** What a tap may change. */
const stateOf = (page) =>
  page.evaluate(() => ({
    address: location.hash,
    record: Object.entries(localStorage).sort(),
    scrolled: scrollY,
    isTyping: document.activeElement.matches("input, textarea"),
  }));

/**
 * A thumb whose taps carry their own times, so that a second tap is quick however long the test takes to send it.
 * Each tap returns whether it got past the guard.
 */
async function thumbOn(page) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  async function tap(point, pause) {
    timestamp += pause;
    await page.evaluate(() => {
      const options = { capture: true, once: true };
      window.nextClick = new Promise((heard) =>
        addEventListener("click", (click) => heard(!click.cancelBubble), options),
      );
    });
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    const isTaken = await page.evaluate(() => window.nextClick);
    await painted(page, ".page h1");
    return isTaken;
  }
  return { tap: (point) => tap(point, 1), tapAgain: (point) => tap(point, GAP) };
}

const middleOf = async (control) => {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

async function giveUp(page, ...addresses) {
  for (const address of addresses) {
    await page.goto(`#/${address}`);
    await button(page, "Give up").press("Enter");
    await expect(page.locator(".ending")).toBeVisible();
  }
}

/** How to reach each screen, what shows last on it, and some of its controls that must turn out to change it. */
const SCREENS = {
  "the menu": {
    async prepare(page) {
      await page.goto("#/hangman?seed=0");
      await enter(page, "Your guess", "z");
    },
    address: "",
    last: ".carry-on",
    changers: ["Daily run", "New game", "Reversed Guess", "Your record", "Dice collect", "Forget Hangman 0"],
  },
  "a game under way": {
    async prepare(page) {
      await page.goto("#/guess?seed=0&mode=reversed");
      await enter(page, "Your answer", "higher");
    },
    address: "guess?seed=0&mode=reversed",
    last: ".seed",
    changers: ["Main menu", "Give up", "Take back an answer", "Higher", "Play again", "Restart this seed"],
  },
  "a finished list": {
    prepare: (page) => giveUp(page, ...[0, 1, 2].map((seed) => `${LIST}&seed=${seed}`)),
    address: `${LIST}&seed=2`,
    last: ".shelf.next",
    changers: ["Practise the missed words", "Review", "Play again", "Daily run", "Mastermind"],
  },
  "the record": {
    prepare: (page) => giveUp(page, "guess?seed=0"),
    address: "stats",
    last: "table",
    changers: ["Guess 0", "Delete everything"],
  },
  "a broken link to a lab": {
    prepare() {},
    address: "lab/nothing",
    last: ".alert",
    changers: ["Sameseed: Main menu"],
  },
};

/** Runs in the page. Opens an address afresh, with this record. */
async function reopen([address, record]) {
  for (const hash of ["#/nowhere", `#/${address}`]) {
    localStorage.clear();
    for (const [key, value] of record) localStorage.setItem(key, value);
    location.hash = hash;
    await new Promise((done) => addEventListener("hashchange", done, { once: true }));
  }
}

/** Runs in the page. Scrolls one of the controls that show to an edge of the screen, if there are that many. */
function scrollToEdge([selector, index, block]) {
  const control = [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility())[index];
  if (!control) return undefined;
  control.scrollIntoView({ block });
  const { x, y, width, height } = control.getBoundingClientRect();
  return { label: control.ariaLabel ?? control.textContent, point: { x: x + width / 2, y: y + height / 2 } };
}

for (const [name, { prepare, address, last, changers }] of Object.entries(SCREENS)) {
  test(`every link and button of ${name} takes one tap of two, at the top and at the bottom`, async ({
    page,
  }) => {
    test.slow();
    await page.goto("./");
    await prepare(page);
    const [thumb, { record }] = [await thumbOn(page), await stateOf(page)];
    const changed = [];
    for (const edge of ["start", "end"]) {
      for (let index = 0; ; index++) {
        await page.evaluate(reopen, [address, record]);
        await painted(page, last);
        const { label, point } = (await page.evaluate(scrollToEdge, [CONTROLS, index, edge])) ?? {};
        if (!point) break;
        const before = await stateOf(page);
        expect(await thumb.tap(point), label).toBe(true);
        const after = await stateOf(page);
        if (isDeepStrictEqual({ ...after, isTyping: false }, before)) continue;

        changed.push(label);
        expect(await thumb.tapAgain(point), `${label}, at the ${edge}`).toBe(false);
        expect(await stateOf(page), label).toMatchObject({ record: after.record, isTyping: after.isTyping });
      }
    }
    expect(changed).toEqual(expect.arrayContaining(changers));
  });
}

test("a double tap on the daily run's card does not give up, and a later tap does", async ({ page }) => {
  await page.goto("#/daily");
  const point = await middleOf(button(page, "Give up"));
  await page.getByRole("link", { name: "Main menu" }).press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await page.getByRole("region", { name: "Today" }).evaluate((card) => card.scrollIntoView());
  const thumb = await thumbOn(page);
  await thumb.tap(point);
  await thumb.tapAgain(point);
  await expect(feedback(page)).toHaveText("Choose a letter.");
  await thumb.tap(point);
  await expect(feedback(page)).toContainText("You gave up.");
});

test("a double tap answers one question, and the answer can be taken back", async ({ page, context }) => {
  const [thumb, other] = [await thumbOn(page), await context.newPage()];
  await page.bringToFront();
  for (const [game, opening, draft, key] of [
    ["guess", [], "", "Higher"],
    ["hangman", ["-e--"], "", "Not in it"],
    ["mastermind", [], "2 1", "Enter"],
  ]) {
    for (const tab of [page, other]) await tab.goto(`#/${game}?seed=0&mode=reversed`);
    await enter(page, "Your answer", ...opening);
    await field(page, "Your answer").fill(draft);
    const [question, point] = [await feedback(page).textContent(), await middleOf(button(page, key))];
    await thumb.tap(point);
    const next = await feedback(page).textContent();
    await thumb.tapAgain(point);
    expect(next).not.toBe(question);
    await expect(page.getByRole("alert")).toHaveCount(0);
    for (const tab of [page, other]) await expect(feedback(tab)).toHaveText(next);

    await thumb.tap(await middleOf(button(page, "Take back an answer")));
    await page.reload();
    for (const tab of [page, other]) await expect(feedback(tab)).toHaveText(question);
  }
});

test("two quick taps on a key that only types are both taken", async ({ page }) => {
  await page.goto("#/mastermind?seed=0");
  const [thumb, point] = [await thumbOn(page), await middleOf(button(page, "1"))];
  await thumb.tap(point);
  await thumb.tapAgain(point);
  await expect(field(page, "Your guess")).toHaveValue("11");
});
