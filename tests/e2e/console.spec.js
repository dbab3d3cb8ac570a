import { readFileSync } from "node:fs";
import {
  button,
  copied,
  downloaded,
  enter,
  expect,
  expectAccessible,
  field,
  fixture,
  paste,
  test,
  transcript,
} from "./support.js";

const SEED_0 = [0, 10, 20, 30, 40, 50, 60, 65, 64, 63, 62, 61];
const SEED_1 = [1, 50, 75, 87, 81, 84, 85, 86];
const PROMPT = "Guess my number between 1 and 100: ";
const STARTED = `Enter a positive integer: 0\nSeed value is: 0\n${PROMPT}`;

test("the first example matches in both forms: on screen, copied and downloaded", async ({ page }) => {
  await page.goto("#/lab/guess");
  await enter(page, "Console input", ...SEED_0);
  for (const [form, suffix] of [
    ["Terminal", ""],
    ["Piped", ".piped"],
  ]) {
    const expected = fixture(`guess-seed-0${suffix}.txt`);
    await page.getByRole("radio", { name: form }).check();
    expect(await transcript(page)).toBe(expected);
    expect(await copied(page, "Copy")).toBe(expected);
    const file = await downloaded(page, "Download");
    expect([file.name, readFileSync(file.path, "utf8")]).toEqual([`guess${suffix}.txt`, expected]);
  }
  await expectAccessible(page);
});

test("the second example matches when pasted, and survives its link and a reload", async ({ page }) => {
  await page.goto("#/lab/guess");
  await paste(page, "Console input", `\ufeff${SEED_1.join("\r\n\r\n")}\r\n`);
  expect(await transcript(page)).toBe(fixture("guess-seed-1.txt"));
  expect(await copied(page, "Copy link")).toBe(page.url());
  expect(page.url()).toContain(`#/lab/guess?in=${SEED_1.join("&in=")}`);
  await page.reload();
  expect(await transcript(page)).toBe(fixture("guess-seed-1.txt"));
});

test("lines can be taken back, and are no steps of history", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Guess console" }).click();
  await enter(page, "Console input", 0, 50);
  await button(page, "Take back a line").click();
  expect(await transcript(page)).toBe(STARTED);
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Same seed, same game");
  await page.goForward();
  expect(await transcript(page)).toBe(STARTED);
  await button(page, "Start over").click();
  expect(await transcript(page)).toBe("Enter a positive integer: ");
});

test("refused input is explained, and the run is kept", async ({ page }) => {
  await page.goto("#/lab/guess?in=0");
  for (const [line, cause] of [
    ["", "empty"],
    ["fifty", "“fifty” is not a number"],
    ["3000000000", "does not fit in an int"],
    ["1.5", "not a whole number"],
    ["50 x", "InputMismatchException"],
  ]) {
    await enter(page, "Console input", line);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(field(page, "Console input")).toHaveValue(line);
  }
  for (const [text, cause] of [
    ["5".repeat(1 << 20), "1,000 characters"],
    ["5\n".repeat(1 << 19), "too many lines"],
  ]) {
    await paste(page, "Console input", text);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect(await transcript(page)).toBe(STARTED);
  await expectAccessible(page);
  await enter(page, "Console input", 61);
  expect(await transcript(page)).toBe(`${STARTED}61\nGOT IT IN 1 GUESSES!!\n`);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

for (const [bad, cause] of [
  ["fifty", "fifty"],
  ["%E0%A4%A", "garbled"],
]) {
  test(`in=${bad} keeps the lines before it`, async ({ page }) => {
    await page.goto(`#/lab/guess?in=0&in=${bad}&in=61`);
    await expect(page.getByRole("alert")).toContainText(cause);
    expect(await transcript(page)).toBe(STARTED);
  });
}

test("a long run says that it no longer fits a link", async ({ page }) => {
  await page.goto("#/lab/guess?in=0");
  await expect(page.getByText("too long to share")).toBeHidden();
  await paste(page, "Console input", "1000000\n".repeat(900));
  await expect(page.getByText("too long to share")).toBeVisible();
});

test("an empty line is named after a refused line, and passed over after a paste that was too long", async ({
  page,
}) => {
  await page.goto("#/lab/guess");
  await enter(page, "Console input", "ten", "");
  await expect(page.getByRole("alert")).toContainText("The line is empty");
  await paste(page, "Console input", "5\n".repeat(1001));
  await enter(page, "Console input", "");
  await expect(page.getByRole("alert")).toContainText("too many lines");
});

test("a paste stops at a bad line, which stays in the box with the rest, to be typed over", async ({
  page,
}) => {
  await page.goto("#/lab/guess");
  await paste(page, "Console input", "0\nten\n61\n");
  await expect(page.getByRole("alert")).toContainText("Stopped at line 2");
  await expect(field(page, "Console input")).toHaveValue("ten\n61");
  await page.keyboard.type("10\n");
  expect(await transcript(page)).toContain("GOT IT IN 2 GUESSES!!");
});

test("a paste goes in at the caret, in place of the selection", async ({ page }) => {
  await page.goto("#/lab/guess");
  await field(page, "Console input").fill("1xx5");
  await field(page, "Console input").evaluate((box) => box.setSelectionRange(1, 3));
  await paste(page, "Console input", "0\n7");
  await expect(page).toHaveURL(/guess\?in=10&in=75$/);
});

test("Start over drops refused text, and Back undoes Example", async ({ page }) => {
  await page.goto("#/lab/guess");
  await enter(page, "Console input", "ten");
  await button(page, "Start over").click();
  await expect(field(page, "Console input")).toHaveValue("");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await enter(page, "Console input", 0);
  await button(page, "Example").click();
  expect(await transcript(page)).toContain("GOT IT");
  await page.goBack();
  await expect.poll(() => transcript(page)).toBe(STARTED);
});

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [1366, 650],
]) {
  test(`at ${width} by ${height}, the input and its message stay in view, and no text is cut`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.goto("#/lab/guess");
    await enter(page, "Console input", ...SEED_0.slice(0, -1));
    await expect(field(page, "Console input")).toBeInViewport({ ratio: 1 });
    await enter(page, "Console input", "ten");
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
    await expect(field(page, "Console input")).toBeInViewport({ ratio: 1 });
    expect(await page.getByRole("log").evaluate((log) => log.scrollWidth - log.clientWidth)).toBe(0);
  });
}

test("a console of 1,000 lines shows every one", async ({ page }) => {
  await page.goto(`#/lab/guess?in=0${"&in=1".repeat(998)}`);
  const start = "Enter a positive integer: 0\nSeed value is: 0\n";
  const prompt = "Guess my number between 1 and 100: ";
  const misses = `${prompt}1\nGuess a higher number\n`.repeat(998);
  expect(await transcript(page)).toBe(start + misses + prompt);
  await enter(page, "Console input", 61);
  expect(await transcript(page)).toBe(`${start}${misses}${prompt}61\nGOT IT IN 999 GUESSES!!\n`);
});
