// Nobody loses their place: focus, scrolling, what is spoken, and what was typed.

import { button, enter, expect, feedback, field, fixture, test } from "./support.js";

const announcer = (page) => page.locator("#announcer");
const verdict = (page) => page.getByRole("status", { name: "Verdict" });

test.use({ viewport: { width: 360, height: 640 } });

test("back returns to the card that was followed, and the menu's link to its top", async ({ page }) => {
  await page.goto("./");
  const card = page.getByRole("link", { name: "Dice collect" });
  await card.click();
  await expect(page.getByRole("heading", { name: "Dice collect" })).toBeFocused();
  await page.goBack();
  await expect(card).toBeFocused();
  await expect(card).toBeInViewport();
  await card.click();
  await page.getByRole("link", { name: "Main menu" }).click();
  await expect(page.getByRole("heading", { name: "Same seed, same game" })).toBeFocused();
});

test("a clue that is the same as the last is new to a screen reader", async ({ page }) => {
  await page.goto("#/guess?seed=0");
  await enter(page, "Your guess", 10);
  const first = await feedback(page).getByText("Guess a higher number").elementHandle();
  await enter(page, "Your guess", 20);
  await expect(feedback(page)).toHaveText("Guess a higher number");
  expect(await first.evaluate((node) => node.isConnected)).toBe(false);
});

test("found letters, tapped keys and edits to a run are spoken", async ({ page }) => {
  await page.goto("#/hangman?seed=0");
  await button(page, "S").click();
  await expect(announcer(page)).toHaveText("S blank blank blank blank S");
  await page.goto("#/mastermind?seed=0");
  await expect(announcer(page)).toBeEmpty();
  for (const key of ["2", "1", "6", "Delete"]) await button(page, key).click();
  await expect(announcer(page)).toHaveText("2 1");
  await page.goto("#/scramble?seed=0");
  await button(page, "Shuffle").click();
  await expect(announcer(page)).toHaveText(/^[BLUE]( [BLUE]){3}$/);
  await page.goto("#/lab/guess?in=0");
  await button(page, "Take back a line").click();
  await expect(announcer(page)).toHaveText("The last line is taken back.");
  await page.goto("#/random?seed=0");
  await expect(page.getByRole("heading", { name: "Values" })).toBeVisible();
  await field(page, "Calls").fill("nextInt(100) + 1");
  await expect(announcer(page)).toHaveText("1 value, ending with 61.");
});

test("the focus passes to the feedback when a stage ends", async ({ page }) => {
  await page.goto("#/platypotamus?seed=0");
  for (const letter of "SERI") await button(page, letter).press("Enter");
  await expect(feedback(page)).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(field(page, "Your guess")).toBeFocused();
});

test("a repeated guess is typed over, and a short one is completed", async ({ page }) => {
  await page.goto("#/mastermind?seed=0");
  await enter(page, "Your guess", 1111, 1111);
  await page.keyboard.type("216\n1\n");
  await expect(feedback(page)).toContainText("You got it!");
});

test("own words outlast a change of setting, but not the game that they make", async ({ page }) => {
  await page.goto("#/hangman?seed=0");
  await page.getByText("Use your own words").click();
  await field(page, "Your words").fill("otter");
  await page.getByRole("radio", { name: "hard" }).click();
  await expect(page).toHaveURL(/level=hard/);
  await expect(field(page, "Your words")).toHaveValue("otter");
  await button(page, "Make a link").click();
  await page.getByRole("link", { name: "Play it" }).click();
  await expect(page.getByText("Someone chose this secret")).toBeVisible();
  await expect(page.getByLabel("Your words")).toHaveValue("");
});

test("the checker's work outlasts back and forward, and a file's report leads back to its row", async ({
  page,
}) => {
  const buffer = Buffer.from(fixture("guess-seed-0.txt"));
  await page.goto("./");
  await page.getByRole("link", { name: "Check output" }).click();
  await field(page, "Program output").fill("half a paste");
  await page
    .getByLabel("Output files")
    .setInputFiles(["a.txt", "b.txt"].map((name) => ({ name, mimeType: "text/plain", buffer })));
  await button(page, "b.txt").click();
  await expect(verdict(page)).toBeFocused();
  await page.goBack();
  await expect(verdict(page)).toHaveCount(0);
  await page.goForward();
  await expect(field(page, "Program output")).toHaveValue("half a paste");
  await expect(button(page, "b.txt")).toBeVisible();
  await button(page, "Back to the class").click();
  await expect(verdict(page)).toHaveText(/^Matches. 2 files/);
  await expect(button(page, "b.txt")).toBeFocused();

  await page.getByRole("link", { name: "Main menu" }).click();
  await page.getByRole("link", { name: "Check output" }).click();
  await expect(verdict(page)).toContainText("empty so far");
});
