import {
  button,
  copied,
  enter,
  expect,
  expectAccessible,
  feedback,
  field,
  ownLink,
  test,
} from "./support.js";

const understood = (page) => page.getByRole("list", { name: "As understood" }).getByRole("listitem");

test("own words are shown as understood, make a link that hides them, and outlast Back", async ({ page }) => {
  await page.goto("#/hangman?seed=0");
  await button(page, "Use your own words").click();
  await field(page, "Your words").fill("b4d");
  await button(page, "Make a link").click();
  await expect(page.getByRole("alert")).toContainText("“4” is not a letter");
  await field(page, "Your words").fill("because friend people");
  await button(page, "Split into separate words").click();
  await expect(understood(page)).toHaveText(["because", "friend", "people"]);

  const words = "Week 3:\nCre\u0300me brûlée: a dessert\n";
  await field(page, "Your words").fill(words);
  await expect(understood(page)).toHaveText(["Crème brûlée: a dessert"]);
  await button(page, "Make a link").click();
  const link = await copied(page, "Copy the new link");
  expect(link).not.toMatch(/cr.{1,6}me/i);
  expect(await copied(page, "Copy link")).toBe(link);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Play it" }).click();
  await expect(page.locator(".board")).toContainText("a dessert");
  await expect(page.getByLabel("Your words")).toHaveValue("");
  await enter(page, "Your guess", "creme brulee");
  await expect(feedback(page)).toHaveText("You got it! The word was CRÈME BRÛLÉE.");
  await page.goBack();
  await expect(field(page, "Your words")).toHaveValue(words);
});

test("a list shows its progress, resumes from its link, and ends with the missed words to practise", async ({
  page,
}) => {
  const link = await ownLink(page, "scramble", "cat: purrs\ndog: barks\nhen: clucks");
  const answers = { purrs: "cat", barks: "dog", clucks: "hen" };
  const word = async () => answers[await page.locator(".clue").textContent()];
  await page.goto(link);
  await expect(page.getByText("1 of 3")).toBeVisible();
  await enter(page, "Your guess", await word());
  await button(page, "Play again").click();
  await expect(page.getByText("2 of 3")).toBeVisible();
  const missed = await word();
  await button(page, "Give up").click();

  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.getByText("3 of 3")).toBeVisible();
  await enter(page, "Your guess", await word());
  await expect(page.getByText(`1 word missed: ${missed}.`)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Practise the missed words" }).click();
  await expect(feedback(page)).toContainText("Tap the tiles");
  expect(await word()).toBe(missed);

  await enter(page, "Your guess", missed);
  await page.reload();
  await button(page, "Play again").click();
  await expect(page.getByText("1 of 3")).toBeVisible();
  const first = await word();
  await page.goto("#/stats");
  await expect(page.getByRole("link", { name: `Scramble, list with “${first}”` })).toHaveCount(3);
});

test("a teacher corrects the preview, and the link holds what it shows", async ({ page }) => {
  await page.goto("#/hangman?seed=0");
  await button(page, "Use your own words").click();
  await field(page, "Your words").fill("niño\ngato: cat\nperro: dog\ngato: a jack");
  await expect(page.getByText("Repeated with another clue: “gato”.")).toBeVisible();
  await button(page, "Keep it as a word").click();
  await expect(understood(page)).toHaveText(["niño", "gato: cat", "perro: dog"]);

  await field(page, "Your words").fill("Spanish\tEnglish\nniño\tboy\ngato\tcat");
  await button(page, "Leave it out as a heading").click();
  await expect(understood(page)).toHaveText(["niño: boy", "gato: cat"]);
  await page.getByRole("group", { name: "Column with the words" }).getByLabel("Spanish").press("ArrowRight");
  await expect(understood(page)).toHaveText(["boy: niño", "cat: gato"]);
  await expect(page.getByRole("radio", { name: "English", checked: true })).toBeFocused();
  for (const [name, kept] of [
    ["Leave out boy", ["cat: gato"]],
    ["Leave out cat", []],
    ["Keep boy", ["boy: niño"]],
  ]) {
    await button(page, name).press("Enter");
    await expect(understood(page)).toHaveText(kept);
  }
  await expectAccessible(page);

  await button(page, "Make a link").click();
  await page.getByRole("link", { name: "Play it" }).click();
  await expect(page.locator(".clue")).toHaveText("niño");
  await enter(page, "Your guess", "ｂｏｙ");
  await expect(feedback(page)).toHaveText("You got it! The word was BOY.");
});

test("a right-to-left word is played on its own keys, and reads right to left", async ({ page }) => {
  await page.goto(await ownLink(page, "hangman", "שלום"));
  for (const letter of "שלומ") await button(page, letter).click();
  await expect(feedback(page)).toContainText("You got it!");
  const [first, last] = await Promise.all(
    ["ש", "ם"].map((face) => page.locator(".phrase").getByText(face).boundingBox()),
  );
  expect(first.x).toBeGreaterThan(last.x);
});

test("with accents counting, the key N does not find Ñ", async ({ page }) => {
  await ownLink(page, "hangman", "año");
  await page.getByLabel("Accents count").check();
  await button(page, "Make a link").click();
  await page.getByRole("link", { name: "Play it" }).click();
  for (const letter of "NAO") await button(page, letter).click();
  await expect(button(page, "N, out")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Ñ").click();
  await expect(feedback(page)).toContainText("The word was AÑO.");
});

test("a long phrase has tiles of one size, and fits a phone with its clue", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const phrase = `antidisestablishmentarian mother-in-law: ${"a clue ".repeat(20)}`;
  for (const game of ["hangman", "scramble"]) {
    await page.goto(await ownLink(page, game, phrase));
    const tiles = page.locator(".phrase .blank, .rack button");
    await expect(tiles).toHaveCount(36);
    expect(new Set(await tiles.evaluateAll((all) => all.map((tile) => tile.offsetWidth))).size).toBe(1);
    expect(await page.locator(".board").evaluate((board) => board.scrollHeight - board.clientHeight)).toBe(0);
  }
});
