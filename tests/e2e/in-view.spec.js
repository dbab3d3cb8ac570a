// What a player must see is on a phone's screen when it appears.

import { button, enter, expect, feedback, field, ownLink, test } from "./support.js";

test.use({ viewport: { width: 360, height: 640 } });

const expectInView = (part) => expect(part).toBeInViewport({ ratio: 1 });
const scrollToFoot = (control) => control.evaluate((control) => control.scrollIntoView({ block: "end" }));

test("a game that is not being saved says so above its board", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("sameseed/game/hangman?seed=0", "v=3"));
  await page.goto("#/hangman?seed=0");
  await expectInView(page.getByText("not being saved"));
  await expectInView(page.locator(".keys"));
});

test("a refusal below the screen scrolls into view", async ({ page }) => {
  await page.goto("#/lab/dice-match?seed=0");
  await page.locator(".picture").first().waitFor();
  await field(page, "Runs").fill("many");
  await scrollToFoot(field(page, "Runs"));
  await page.keyboard.press("Enter");
  await expectInView(page.getByRole("alert"));
});

test("the question before deleting scrolls into view", async ({ page }) => {
  await page.goto("#/stats");
  await page.getByText("No finished game yet").waitFor();
  await scrollToFoot(button(page, "Delete everything"));
  await button(page, "Delete everything").click();
  await expectInView(button(page, "Yes, delete"));
  await expectInView(button(page, "Keep it"));
});

test("in a reversed game a refusal leaves the coach's guess in view", async ({ page }) => {
  for (const game of ["guess", "hangman", "mastermind"]) {
    await page.goto(`#/${game}?seed=0&mode=reversed`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(RegExp(game, "i"));
    await enter(page, "Your answer", "what?");
    const [refusal, guess] = [
      await page.getByRole("alert").boundingBox(),
      await feedback(page).boundingBox(),
    ];
    expect(refusal.y + refusal.height).toBeLessThanOrEqual(guess.y);
    await expectInView(page.locator(".keys"));
  }
});

test("on its side, a phone shows the board and every key", async ({ page }) => {
  for (const [width, height] of [
    [640, 360],
    [915, 340],
  ]) {
    await page.setViewportSize({ width, height });
    for (const game of ["guess?", "hangman?", "scramble?", "word-mastermind?", "mastermind?mode=reversed&"]) {
      await page.goto(`#/${game}seed=0`);
      await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
      for (const part of [".game-bar", ".board", ".feedback", ".entry", ".keys"])
        await expectInView(page.locator(part));
      expect(await page.locator(".board").evaluate((board) => board.scrollHeight - board.clientHeight)).toBe(
        0,
      );
    }
  }
});

test("a word of up to 20 letters is one line of tiles, and a longer one shows that it goes on", async ({
  page,
}) => {
  for (const [word, lines] of [
    ["Mediterranean", 1],
    ["characterization", 1],
    ["internationalization", 1],
    ["antidisestablishmentarianism", 2],
  ]) {
    await page.goto("about:blank");
    await page.goto(await ownLink(page, "hangman", word));
    const blanks = page.locator(".phrase .blank");
    await expect(blanks).toHaveCount(word.length);
    expect(new Set(await blanks.evaluateAll((all) => all.map((tile) => tile.offsetTop))).size).toBe(lines);
    await expect(page.locator(".phrase").getByText("…")).toHaveCount(lines - 1);
    for (const tile of [blanks.first(), blanks.last()]) await expectInView(tile);
  }
});
