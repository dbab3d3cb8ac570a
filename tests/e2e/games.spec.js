import { button, enter, expect, expectAccessible, feedback, field, test } from "./support.js";

// Each game at seed 0: a wrong guess, then the secrets, from tests/fixtures/puzzles.tsv.
const GAMES = {
  guess: ["50", "61"],
  hangman: ["z", "series"],
  scramble: ["eulb", "blue"],
  mastermind: ["1111", "2161"],
  "scrambled-hangman": ["z", "principle"],
  "word-mastermind": ["crane", "skull"],
  platypotamus: ["z", "series", "blue", "2161"],
};

for (const [name, [miss, ...secrets]] of Object.entries(GAMES)) {
  test(`${name} is hinted, resumed, won, restarted and given up, accessibly`, async ({ page }) => {
    await page.goto(`#/${name}?seed=0`);
    await expect(feedback(page)).toBeVisible();
    await expectAccessible(page);
    const fresh = await page.locator(".play-area").textContent();
    await enter(page, "Your guess", miss);
    await button(page, "Hint").click();
    await expect(feedback(page)).toHaveText(/^(Try \w+\. |This hint reveals)/);
    await expectAccessible(page);
    const midway = await page.locator(".play-area").textContent();
    await page.reload();
    await expect(page.locator(".play-area")).toHaveText(midway);

    await enter(page, "Your guess", ...secrets);
    await expect(feedback(page)).toBeFocused();
    await page.reload();
    await expect(feedback(page)).toContainText(`was ${secrets.at(-1).toUpperCase()}.`);
    await expect(page.getByRole("columnheader", { name: "Best move" }).first()).toBeVisible();
    await expect(button(page, "Hint")).toBeDisabled();
    await expectAccessible(page);

    await button(page, "Restart this seed").click();
    await expect(page.locator(".play-area")).toHaveText(fresh);
    await button(page, "Give up").click();
    await expect(feedback(page)).toContainText(`was ${secrets[0].toUpperCase()}.`);
    await button(page, "Play again").click();
    await expect(page).toHaveURL(new RegExp(`#/${name}\\?seed=[1-9]\\d*$`));
  });
}

test("Ctrl+Shift+R and other shortcuts are no guesses", async ({ page }) => {
  await page.goto("#/hangman?seed=0");
  await expect(feedback(page)).toBeVisible();
  for (const keys of ["Control+Shift+R", "Meta+z", "Alt+q", "Shift", "F2"]) await page.keyboard.press(keys);
  await expect(feedback(page)).toHaveText("Choose a letter.");
  await page.keyboard.press("Shift+R");
  await expect(feedback(page)).toHaveText("Yes, R is in 1 place.");
});

test("no letter is lost in fast typing", async ({ page }) => {
  await page.goto("#/hangman?seed=0");
  await expect(feedback(page)).toBeVisible();
  await page.keyboard.type("szexriq");
  await expect(page.getByText("won with 2 misses")).toBeVisible();

  await page.goto("#/word-mastermind?seed=0");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Word Mastermind");
  await page.keyboard.type("crane\nsloth\nskull\n");
  await expect(page.getByText("won with 3 guesses")).toBeVisible();
});

test("a click and then Enter submit once", async ({ page }) => {
  await page.goto("#/mastermind?seed=0");
  for (const peg of "1122") await button(page, peg).click();
  await page.keyboard.press("Enter");
  await expect(feedback(page)).toHaveText("3 correct, 1 in the right spot");
  await expect(field(page, "Your guess")).toHaveValue("");
  for (const peg of "3456") await button(page, peg).click();
  await button(page, "Guess").click();
  await page.keyboard.press("Enter");
  await expect(page.getByText("8 guesses left")).toBeVisible();
});

test("Word Mastermind's keys type, show what is known, and keep the player's marks", async ({ page }) => {
  await page.goto("#/word-mastermind?seed=0");
  for (const name of [..."CRANX", "Delete", "E", "Enter", "Mark", "Z", "K", "K, out"])
    await button(page, name).click();
  await page.reload();
  for (const name of ["C, out", "Z, out", "K, in"]) await expect(button(page, name)).toBeVisible();
});

test("Mastermind's guesses fill one column and then the other, and only they are read out", async ({
  page,
}) => {
  await page.goto("#/mastermind?seed=0");
  await enter(page, "Your guess", "1111", "2222", "3333", "4444", "5555", "6666");
  const rows = page.getByRole("list", { name: "Guesses so far" }).getByRole("listitem");
  await expect(rows).toHaveCount(6);
  const [first, fifth, sixth] = await Promise.all([0, 4, 5].map((index) => rows.nth(index).boundingBox()));
  expect([fifth.x, sixth.y]).toEqual([first.x, first.y]);
  expect(sixth.x).toBeGreaterThan(first.x + first.width);
});

test("a key from another alphabet is explained and costs nothing", async ({ page }) => {
  await page.goto("#/hangman?seed=0");
  await feedback(page).dispatchEvent("keydown", { key: "ж", bubbles: true });
  await expect(page.getByRole("alert")).toContainText("Ж is not a letter of this word’s alphabet");
  await expect(page.getByText("6 misses left")).toBeVisible();
});

test("a draft does not carry into the next stage", async ({ page }) => {
  await page.goto("#/platypotamus?seed=0");
  await enter(page, "Your guess", "series");
  await expect(field(page, "Your guess")).toHaveValue("");
  await expect(page.getByRole("button", { name: /used/ })).toHaveCount(0);
});

test("another number of misses keeps the game, unless it would end it", async ({ page }) => {
  await page.goto("#/hangman?seed=0");
  await enter(page, "Your guess", ..."zqxj");
  await page.getByRole("radio", { name: "4" }).click();
  await expect(page.getByRole("alert")).toContainText("4 misses already");
  await expect(page.getByRole("radio", { name: "6" })).toBeChecked();
  await page.getByRole("radio", { name: "10" }).click();
  await expect(page.getByText("6 misses left")).toBeVisible();
  await expect(button(page, "Z, out")).toBeVisible();
  await enter(page, "Your guess", "series");
  await expect(page.locator(".outcome")).toHaveText("won with 4 misses");
  await page.goto("#/stats");
  await expect(page.getByRole("cell", { name: "Won, 4 misses", exact: true })).toBeVisible();
});

test("a setting goes in the link and keeps the focus, and the largest board is coached", async ({ page }) => {
  await page.goto("#/mastermind?seed=0&digits=8");
  await page.getByRole("radio", { name: "4" }).press("ArrowRight");
  await expect(page).toHaveURL(/seed=0&places=5&digits=8$/);
  await expect(page.getByRole("radio", { name: "5" })).toBeFocused();
  await button(page, "Hint").click();
  await expect(feedback(page)).toHaveText(/^Try \d{5}\. Of 32,768 possible codes/);
  await expectAccessible(page);
});

test("every life lost draws one more part of the gallows", async ({ page }) => {
  await page.goto("#/platypotamus?seed=0");
  for (const [index, letter] of [..."abcdfghjklmnopq"].entries()) {
    await expect(page.getByRole("img", { name: `has ${index} of its 15 parts` })).toBeVisible();
    await button(page, letter.toUpperCase()).click();
  }
  await expect(page.locator(".drawn")).toHaveCount(15);
  await expect(feedback(page)).toContainText("You lost");
});

test("letters that are in and out keep their marks in a high contrast mode", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await page.goto("#/hangman?seed=0");
  await enter(page, "Your guess", "s", "z");
  await expect(button(page, "S, in")).not.toHaveCSS("box-shadow", "none");
  await expect(button(page, "Z, out")).not.toHaveCSS("background-image", "none");
});

test("a game stores nothing until its first move", async ({ page }) => {
  const keys = () => page.evaluate(() => Object.keys(localStorage));
  await page.goto("#/scrambled-hangman?seed=0");
  await enter(page, "Seed", 12);
  await enter(page, "Your guess", "4");
  await expect(page.getByRole("alert")).toContainText("not a letter");
  expect(await keys()).toEqual([]);
  await enter(page, "Your guess", "e");
  expect(await keys()).toEqual(["sameseed/game/scrambled-hangman?seed=12"]);
});

test("Scramble's tiles are laid and taken back", async ({ page }) => {
  await page.goto("#/scramble?seed=3");
  await expect(page.locator(".rack")).toHaveText("TIHHGE");
  for (const tile of [4, 6, 1, 1, 2]) await page.locator(`.rack button:nth-child(${tile})`).click();
  await expect(field(page, "Your guess")).toHaveValue("HEI");
});
