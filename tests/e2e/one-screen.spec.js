// Every game and mode, played to its end on a phone's screen: by taps alone, and by keyboard alone.

import { button, expect, expectAccessible, feedback, test } from "./support.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

/** Each at seed 0, with the moves before the coach takes over. A word or a code is entered, and a letter is a key. */
const GAMES = {
  "guess?": "1 2 3 4 5 6 7 8 9 10 11 12 13 14",
  "hangman?": "z cotton s e r i",
  "scramble?": "eulb uble lueb bule blue",
  "mastermind?": "1111 2222 3333 4444 5555 6666 1234 3456 5612",
  "mastermind?places=5&digits=8&": "11111 22222",
  "scrambled-hangman?": "z p r i n c l e principle",
  "word-mastermind?": "crane moist fuzzy mamma pluck bulky skill about their would there skull",
  "platypotamus?": "s e r i blue 1111 2222 3333 4444 5555 6666 1234 3456 5612 6543 4321 1122 3344 5566 2161",
  "guess?mode=evil&": "",
  "hangman?mode=evil&": "",
  "mastermind?mode=evil&": "",
};

/** The true answer to the coach's guess. */
const SECRETS = {
  guess: (guess) => ["lower", "correct", "higher"][Math.sign(61 - guess) + 1],
  mastermind(guess) {
    const count = (code, digit) => code.split(digit).length - 1;
    const correct = [..."123456"].reduce(
      (sum, digit) => sum + Math.min(count("2161", digit), count(guess, digit)),
      0,
    );
    return `${correct} ${[...guess].filter((digit, place) => "2161"[place] === digit).length}`;
  },
  hangman: (guess) => "JACKET".replace(RegExp(`[^${guess}]`, "g"), "-"),
};

const key = (page, face) => page.locator(".dock").getByRole("button", { name: RegExp(`^${face}(,|$)`, "i") });

/** A game's ending is drawn after the answer to its last move has been painted. */
async function isOver(page) {
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  return page.locator(".ending").isVisible();
}

/** Without scrolling to it, as a thumb would. */
async function tap(page, control, times = 1) {
  const { x, y, width, height } = await control.boundingBox();
  for (let count = 0; count < times; count++) await page.touchscreen.tap(x + width / 2, y + height / 2);
}

const guessesLetters = (page) => page.locator(".entry.idle").isVisible();

const HANDS = {
  taps: {
    async move(page, text) {
      if (await guessesLetters(page)) {
        await tap(page, key(page, text.length === 1 ? text : "Enter"));
        if (text.length === 1) return;
      }
      for (const face of [...text, "Enter"]) await tap(page, key(page, face));
    },
    hint: (page) => tap(page, button(page, "Hint")),
    async answer(page, text, isFirst) {
      // The same answer twice in quick succession would be a double tap.
      if (/^(higher|lower|-+)$/.test(text)) await page.waitForTimeout(500);
      if (/^(higher|lower|correct)$/.test(text)) return tap(page, key(page, text));
      if (/\d/.test(text) || isFirst) return this.move(page, text.replace(" ", ""));
      if (!/\w/.test(text)) return tap(page, key(page, "Not in it"));
      for (const { index } of text.matchAll(/\w/g))
        await tap(page, page.locator(".board").getByRole("button", { name: `Place ${index + 1},` }));
      await tap(page, key(page, "Enter"));
    },
  },
  keyboard: {
    async move(page, text) {
      if (!(await guessesLetters(page))) return page.keyboard.type(`${text}\n`);
      await page.keyboard.type(text.length === 1 ? text : `\n${text}\n`);
      // Letters in quick succession would be taken for a word.
      await page.waitForTimeout(500);
    },
    async hint(page) {
      await button(page, "Hint").press("Enter");
      await feedback(page).focus();
    },
    answer: (page, text) => page.keyboard.type(`${text}\n`),
  },
};

async function expectOneScreen(page, dock) {
  const seen = await page.evaluate(() => {
    const parts = [
      ...document.querySelectorAll(".play-area :is(.board, .board *, .messages, input, button)"),
    ];
    const board = document.querySelector(".board");
    return {
      scrolled: scrollY + board.scrollHeight - board.clientHeight,
      outside: parts.filter((part) => part.getBoundingClientRect().bottom > innerHeight).length,
      dock: document.querySelector(".dock").getBoundingClientRect().top,
      alert: document.querySelector("[role=alert]")?.textContent,
    };
  });
  expect(seen).toEqual({ scrolled: 0, outside: 0, dock: dock ?? seen.dock, alert: undefined });
  return seen.dock;
}

async function open(page, address) {
  await page.goto(`#/${address}seed=0`);
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  return expectOneScreen(page);
}

for (const [name, hands] of Object.entries(HANDS)) {
  for (const [address, opening] of Object.entries(GAMES)) {
    test(`${address} is won by ${name}`, async ({ page }) => {
      const dock = await open(page, address);
      const moves = opening.split(" ").filter(Boolean);
      while (!(await isOver(page))) {
        if (moves.length === 0) {
          await hands.hint(page);
          await expect(feedback(page)).toHaveText(/^Try /);
          await expectOneScreen(page, dock);
          moves.push((await feedback(page).textContent()).match(/^Try (\w+)/)[1].toLowerCase());
        }
        await hands.move(page, moves.shift());
        await expectOneScreen(page, dock);
      }
      await expect(page.locator(".play-area.won")).toBeVisible();
      if (name === "taps" && address.includes("evil")) {
        await expect(page.getByRole("columnheader", { name: "Dodge" })).toBeVisible();
        await expectAccessible(page);
      }
    });
  }

  for (const [game, answer] of Object.entries(SECRETS)) {
    test(`reversed ${game} is played by ${name}`, async ({ page }) => {
      const dock = await open(page, `${game}?mode=reversed&`);
      await expect(page.getByRole("textbox", { name: "Your answer" })).toHaveAttribute("inputmode", "none");
      for (let turn = 0; ; turn++) {
        const guess = (await feedback(page).textContent()).match(/^I guess (\w+)/)?.[1];
        if (!guess) break;
        await hands.answer(page, answer(guess), turn === 0);
        await expectOneScreen(page, dock);
      }
      await expect(feedback(page)).toHaveText(/^I got it.* was (61|2161|JACKET)\.$/);
      await page.reload();
      await expect(page.getByRole("columnheader", { name: "Answer" })).toBeVisible();
    });
  }
}

test("a double tap does one thing, at every change of stage and every end", async ({ page }) => {
  const moves = () => page.evaluate(() => Object.values(localStorage).join().match(/move=/g)?.length ?? 0);
  async function doubleTap(control, expected) {
    const [before, address] = [await moves(), page.url()];
    await tap(page, control, 2);
    await expect(feedback(page)).toContainText(expected);
    await page.waitForTimeout(100);
    expect([await moves(), page.url()]).toEqual([before + 1, address]);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(page.locator(".entry input")).toHaveValue("");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  }
  async function type(text) {
    for (const face of text) await tap(page, key(page, face));
  }

  await page.goto("#/platypotamus?seed=20261226");
  await type("WAN");
  await doubleTap(key(page, "T"), "Next: Scramble");
  await doubleTap(button(page, "Hint"), "starts with A.");
  await type("ACCOUNT");
  await doubleTap(key(page, "Enter"), "Next: Mastermind");
  await doubleTap(button(page, "Give up"), "You gave up");

  for (const [address, text, last, expected] of [
    ["guess?", "61", "Enter", "GOT IT"],
    ["hangman?", "SER", "I", "You got it"],
    ["hangman?misses=4&level=easy&", "QXZ", "J", "You lost"],
    ["scramble?", "BLUE", "Enter", "You got it"],
    ["mastermind?", "2161", "Enter", "You got it"],
    ["word-mastermind?", "SKULL", "Enter", "You got it"],
    ["scrambled-hangman?", [..."PRINCLE", ..."PRINCIPLE"], "Enter", "You got it"],
    ["guess?mode=reversed&", "", "Correct", "I got it"],
    ["mastermind?mode=reversed&", "44", "Enter", "I got it"],
  ]) {
    await open(page, address);
    await type(text);
    await doubleTap(key(page, last), expected);
  }

  // Play again is where Enter was, so a tap on it any sooner would be a third.
  await page.waitForTimeout(500);
  const before = await moves();
  await tap(page, button(page, "Play again"), 2);
  await expect(feedback(page)).toContainText("I guess");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await moves()).toBe(before);
});
