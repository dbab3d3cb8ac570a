// Hangman on a physical keyboard. crates/games/tests/typing.rs has more runs of keys.

import { button, enter, expect, expectAccessible, feedback, field, ownLink, test } from "./support.js";

const choice = (page) => page.getByRole("group", { name: "Is that a word, or separate letters?" });
const left = (page) => page.locator(".left");

async function open(page, address) {
  await page.goto(address);
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
}

test("a word waits in the field, and is charged only on Enter", async ({ page }) => {
  await open(page, "#/hangman?seed=0");
  await page.keyboard.type("cottin");
  await expect(choice(page)).toBeVisible();
  await expectAccessible(page);
  await expect(left(page)).toHaveText("5 misses left");
  for (const key of ["Backspace", "Backspace", "o", "n"]) await page.keyboard.press(key);
  await expect(field(page, "Your guess")).toHaveValue("cotton");
  await page.keyboard.press("Enter");
  await expect(feedback(page)).toHaveText("No, it is not COTTON.");
  await expect(left(page)).toHaveText("4 misses left");
  await page.keyboard.type("\nseries\n");
  await expect(feedback(page)).toContainText("You got it!");
});

test("letters that cannot be a word are played at once", async ({ page }) => {
  await open(page, "#/hangman?seed=0");
  await page.keyboard.type("rstln");
  await expect(left(page)).toHaveText("3 misses left");
  await expect(field(page, "Your guess")).toHaveValue("");
});

test("waiting letters are played one by one with Space or a button, or cleared", async ({ page }) => {
  await open(page, await ownLink(page, "hangman", "frog"));
  for (const [choose, expected] of [
    [() => page.keyboard.press("Escape"), "5 misses left"],
    [() => button(page, "As letters Space").click(), "3 misses left"],
    [() => page.keyboard.press("Space"), "3 misses left"],
  ]) {
    await page.keyboard.type("aeio");
    await expect(field(page, "Your guess")).toHaveValue("aeio");
    await choose();
    await expect(choice(page)).toHaveCount(0);
    await expect(left(page)).toHaveText(expected);
    await button(page, "Restart this seed").press("Enter");
  }
});

test("a space in a phrase neither scrolls the page nor presses Hint", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, await ownLink(page, "hangman", "a la carte"));
  await page.keyboard.press("Space");
  await button(page, "Hint").focus();
  await page.keyboard.type("a la carte\n");
  await expect(page.locator(".outcome")).toHaveText("won with 0 misses");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the rest of a word does not spill into the next stage", async ({ page }) => {
  await open(page, "#/platypotamus?seed=0");
  await enter(page, "Your guess", ..."eri");
  await page.keyboard.press("Escape");
  await page.keyboard.type("series\n");
  await expect(feedback(page)).toContainText("Next: Scramble.");
  await expect(field(page, "Your guess")).toHaveValue("");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.keyboard.type("blue\n");
  await expect(feedback(page)).toContainText(
    "Next: Mastermind. Guess 4 digits from 1 to 6, which may repeat.",
  );
  await page.keyboard.type("1111\n");
  await expect(page.locator(".board")).toContainText("may repeat");
});
