import {
  button,
  copied,
  enter,
  expect,
  feedback,
  field,
  fixture,
  paste,
  test,
  transcript,
} from "./support.js";

test("a newcomer types seed 0 and plays the assignment's example", async ({ page }) => {
  await page.goto("./");
  await enter(page, "Seed", 0);
  await enter(page, "Your guess", 10, 20, 30, 40, 50, 60, 65);
  await page.reload();
  await expect(feedback(page)).toHaveText("Guess a lower number");
  await expect(page.getByRole("img", { name: "Still possible: 61 to 64" })).toBeVisible();
  await enter(page, "Your guess", 64, 63, 62, 61);
  await expect(feedback(page)).toHaveText("GOT IT IN 11 GUESSES!! The number was 61.");
  await expect(page.getByText("at most 7, and 5.8 on average")).toBeVisible();
  expect(await copied(page, "Copy result")).toBe(
    `Sameseed Guess: won with 11 guesses\n${"❌".repeat(10)}⭐\n${page.url()}`,
  );
  await page.getByRole("link", { name: "as a console" }).click();
  expect(await transcript(page)).toBe(fixture("guess-seed-0.txt"));
});

test("back and forward move between pages and seeds, not moves", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Guess", exact: true }).click();
  await expect(page).toHaveURL(/#\/guess\?seed=\d+$/);
  const drawn = page.url();
  await enter(page, "Seed", "tiger");
  await expect(page.getByText("110358719")).toBeVisible();
  expect(await copied(page, "Copy link")).toMatch(/\/any\/sub\/path\/#\/guess\?seed=tiger$/);
  await enter(page, "Your guess", 50);
  await page.goBack();
  await expect(page).toHaveURL(drawn);
  await expect(field(page, "Seed")).toHaveValue(drawn.split("=")[1]);
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Same seed, same game");
  await page.goForward();
  await page.goForward();
  await expect(feedback(page)).toHaveText("Guess a lower number");
});

test("bad input is explained, and the game is kept", async ({ page }) => {
  await page.goto("#/guess?seed=0");
  await enter(page, "Your guess", 50);
  for (const [name, text, cause] of [
    ["Seed", "", "empty"],
    ["Your guess", "fifty", "not a number"],
    ["Seed", "3000000000", "does not fit in an int"],
    ["Your guess", "101", "not between 1 and 100"],
    ["Seed", "1.5", "not a whole number"],
  ]) {
    await enter(page, name, text);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  for (const name of ["Seed", "Your guess"]) {
    await paste(page, name, "x".repeat(1 << 20));
    await field(page, name).press("Enter");
    await expect(page.getByRole("alert")).toContainText("too long");
  }
  await enter(page, "Your guess", 61);
  await expect(feedback(page)).toContainText("GOT IT IN 2 GUESSES!!");
});

test("a mangled link names its bad part and leads to the menu", async ({ page }) => {
  await page.goto("#/guess?seed=<b>%E0");
  await expect(page.getByRole("alert")).toContainText("“seed” is garbled");
  await page.getByRole("link", { name: "Main menu" }).click();
  await button(page, "New game").click();
  await expect(page).toHaveURL(/#\/guess\?seed=\d+$/);
});

test("a phone's own keyboard stays down until it is asked for", async ({ browser, baseURL }) => {
  const page = await browser.newPage({ baseURL, hasTouch: true, isMobile: true, serviceWorkers: "block" });
  await page.goto("#/guess?seed=0");
  await expect(field(page, "Your guess")).toHaveAttribute("inputmode", "none");
  await button(page, "Use this device’s keyboard").tap();
  await expect(field(page, "Your guess")).toHaveAttribute("inputmode", "numeric");
  await expect(field(page, "Your guess")).toBeFocused();
  await expect(field(page, "Seed")).toHaveAttribute("autocapitalize", "none");
  await expect(field(page, "Seed")).toHaveAttribute("autocorrect", "off");
});
