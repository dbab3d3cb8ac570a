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
  stopManyRuns,
  test,
  transcript,
} from "./support.js";

const log = (page) => page.getByRole("log", { name: "Console" });
const picture = (page) => page.getByRole("region", { name: "Picture" }).getByRole("img");
const result = (page) => page.getByRole("status", { name: "Result of the runs" });

// Each lab's card, and what its picture says of its example or, if it reads no input, of a seed.
for (const [title, described, seed] of [
  ["Guess console", "at least 61 and at most 61"],
  ["Circler", "centre \\(2, 5\\), radius 5"],
  ["Clamper", "min\\(130, 100\\) = 100"],
  ["Range", "10,000 draws, a bar for each value. 20: \\d+, expected 1000.0"],
  ["Usernamer", "make rsteele"],
  ["Ticker", "Woozles has its bar in column 16"],
  ["Crossworder", "at f: row 2, column 2"],
  ["Array", "Sorted:( \\d+){12}\\."],
  ["Calendar", "is a Friday. Day 40 of 366; 21 days to 2024-03-01"],
  ["ASCII art", "platypotamus, awake, under the sun", 4096],
  ["Geometry", "w = 8, h = 5 A = 40.00 P = 26.00"],
  ["Bank", "Below the minimum", 4096],
  ["Dice match", "The base, 8, returns after 9 rolls", 42],
  ["Dice collect", "Totals of 410 rolls", 42],
]) {
  test(`${title}: its example has a picture, survives a reload, and is accessible`, async ({ page }) => {
    await page.goto("./");
    await page.getByRole("link", { name: title, exact: true }).click();
    // The menu has a field for a seed too, and stays in view until the lab has loaded.
    await expect(page.getByRole("log", { name: "Console" })).toBeVisible();
    const readsInput = !seed && title !== "Geometry";
    if (seed) await enter(page, "Seed", seed);
    if (readsInput) await button(page, "Example").click();
    await expect(picture(page)).toHaveAccessibleName(new RegExp(described));
    for (const control of [field(page, "Console input"), button(page, "Example")]) {
      await expect(control).toHaveCount(Number(readsInput));
    }
    const printed = await transcript(page);
    await page.reload();
    expect(await transcript(page)).toBe(printed);
    await expectAccessible(page);
  });
}

test("the crossworder example matches, and its picture offers the other crossings", async ({ page }) => {
  await page.goto("#/lab/crossworder?in=aa&in=aa");
  await button(page, "Next").click();
  await button(page, "Example").click();
  await button(page, "Previous").click();
  await expect(page.getByText("Crossing 6 of 6")).toBeVisible();
  await expect(picture(page)).toHaveAccessibleName(/at e: row 5, column 4/);
  expect(await transcript(page)).toBe(fixture("crossworder.txt"));
});

test("Guess's picture shows only what the clues have told", async ({ page }) => {
  await page.goto("#/lab/guess?in=0&in=50&in=2147483647");
  await expect(picture(page)).toHaveAccessibleName(/at least 51 and at most 100/);
  await expect(page.locator("main")).not.toContainText("61");
  await expect(page.getByRole("link", { name: "Play this seed" })).toHaveAttribute("href", "#/guess?seed=0");
});

test("a seeded lab gains a seed, and only seeds are steps of history", async ({ page }) => {
  await page.goto("#/lab/range");
  await expect(page).toHaveURL(/range\?seed=\d+$/);
  await enter(page, "Console input", 20, 29);
  await expect(page).toHaveURL(/in=29$/);
  const first = page.url();
  await enter(page, "Seed", 0);
  await expect(page).toHaveURL(/range\?seed=0&in=20&in=29$/);
  await expect(log(page)).toContainText("Random integer: 27");
  await page.goBack();
  await expect(page).toHaveURL(first);
});

test("settings live in the link, and a bad one changes nothing", async ({ page }) => {
  await page.goto("#/lab/clamper?in=130");
  const steps = await page.evaluate(() => history.length);
  await enter(page, "Low bound", 200);
  await expect(page.getByRole("alert")).toContainText("The low bound, 200, is above the high bound, 100.");
  await expect(log(page)).toContainText("[0.0, 100.0]: 100.0");
  await enter(page, "High bound", 300);
  await expect(page).toHaveURL(/clamper\?lo=200&hi=300&in=130$/);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(field(page, "Low bound")).toHaveValue("200");
  await expect(log(page)).toContainText("[200.0, 300.0]: 200.0");
  expect(await page.evaluate(() => history.length)).toBe(steps);
});

test("the calendar refuses a bad date, and ends on an empty line", async ({ page }) => {
  await page.goto("#/lab/calendar");
  await enter(page, "Console input", "03/04/2024");
  await expect(page.getByRole("alert")).toContainText("ambiguous");
  await enter(page, "Console input", "2024-02-29", "2023-02-29", "");
  await expect(page).toHaveURL(/calendar\?in=2024-02-29&in=$/);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("markup in a name stays text", async ({ page }) => {
  await page.goto("#/lab/ticker");
  await enter(page, "Console input", "<b>", "<i>x</i>", 1, 2);
  expect(await transcript(page)).toContain("<b>            |   1\n<i>x</i>       |   2\n");
  await expect(page.locator("main b, main i")).toHaveCount(0);
});

test("at the edges of its input, every label stays inside its picture and clear of the others", async ({
  page,
}) => {
  const long = "é🦛".repeat(50);
  for (const address of [
    "circler?in=3+4+3+4",
    "circler?in=-9e14+-9e14+9e14+9e14",
    "circler?in=9e14+0+9e14+0.00001",
    "clamper?lo=5&hi=5&in=5",
    "clamper?lo=5&hi=5&in=-9e14",
    "clamper?lo=1e9&hi=1000000001&in=-123456789012345.6",
    "clamper?lo=-999999999999999&hi=999999999999999&in=1e-300",
    "geometry?width=1e6&height=1e6&base=1e6&altitude=1e6&radius=1e6",
    "range?seed=0&in=1000000000+1000000031",
    "range?in=7+7",
    "range?in=-2147483648+2147483647",
    `usernamer?in=${long}+${long}`,
    `ticker?in=${long}&in=a&in=-2147483648+0`,
    `crossworder?in=${long}+${long}`,
    "crossworder?in=abc+xyz",
    "array?in=1",
    "calendar?in=9999-12-31&in=0001-01-01",
    "geometry?width=0.01&height=1e6",
    "guess?in=0+-2147483648+2147483647",
  ]) {
    await page.goto("about:blank");
    await page.goto(`#/lab/${address}`);
    expect(await picture(page).evaluate((svg) => svg.outerHTML), address).not.toMatch(/NaN|inf/);
    expect.soft(await picture(page).evaluate(misplacedLabels), address).toEqual([]);
  }
});

/** Runs in the page. */
function misplacedLabels(svg) {
  const labels = [...svg.querySelectorAll("text")].map((text) => [text.textContent, text.getBBox()]);
  const overlap = (a, b, start, size) =>
    Math.min(a[start] + a[size], b[start] + b[size]) - Math.max(a[start], b[start]);
  const isMisplaced = ([, box], index) =>
    overlap(box, svg.viewBox.baseVal, "x", "width") < box.width - 1 ||
    labels
      .slice(0, index)
      .some(([, other]) => overlap(box, other, "x", "width") > 2 && overlap(box, other, "y", "height") > 6);
  return labels.filter(isMisplaced).map(([text]) => text);
}

test("Clamper's labels tell close bounds apart, and one way is not ways", async ({ page }) => {
  await page.goto("#/lab/clamper?lo=1e9&hi=1000000001&in=2e9");
  await expect(picture(page)).toHaveAccessibleName(/min\(2000000000, 1000000001\) = 1000000001/);
  await page.goto("#/lab/dice-match?seed=95");
  await expect(picture(page)).toContainText("1 way in 216");
});

test("a million numbers are shortened on screen and whole in the download", async ({ page }) => {
  await page.goto("#/lab/array?seed=0");
  await enter(page, "Console input", "1,000,000");
  await expect(log(page)).toContainText("… 999,980 more …");
  const shown = (await transcript(page)).split("\n");
  const whole = readFileSync((await downloaded(page, "Download")).path, "utf8").split("\n");
  const lists = whole.filter((line) => line.includes("["));
  expect(lists.map((line) => line.split(", ").length)).toEqual([1e6, 1e6, 1e6]);
  const shorten = (line) => {
    const numbers = line.split(", ");
    return lists.includes(line) ? numbers.toSpliced(10, 999_980, "… 999,980 more …").join(", ") : line;
  };
  expect(whole.map(shorten)).toEqual(shown);
});

test("a shortened array is downloaded whole and copied as shown, in the chosen form", async ({ page }) => {
  await page.goto("#/lab/array?seed=tiger&in=5000");
  await page.getByRole("radio", { name: "Piped" }).check();
  const file = await downloaded(page, "Download");
  const text = readFileSync(file.path, "utf8");
  expect(file.name).toBe("array.piped.txt");
  expect(text).toMatch(/^n: \nNumbers: \[(\d+, ){4999}\d+]\n/);
  expect(await copied(page, "Copy")).toBe(await transcript(page));
  await expect(page.getByText("Copied")).toBeVisible();
});

test("many runs can be stopped, and their result follows from the link", async ({ page }) => {
  await page.goto("#/lab/dice-collect?seed=0");
  await enter(page, "Runs", "1,000,001");
  await expect(page.getByRole("alert")).toContainText("1,000,000");
  await stopManyRuns(page);
  await expect(page).toHaveURL(/seed=0$/);

  // From `java benches/Dice.java dice-collect 0 1000`.
  const summary = "1,000 runs took 329,345 rolls, the longest 1,568. The mean is 329.35";
  await enter(page, "Runs", 1000);
  await expect(result(page)).toHaveText(`${summary}; the exact mean is 338.45.`);
  await page.reload();
  await expect(result(page)).toContainText(summary);
  await expect(page.getByRole("img", { name: "Runs, by how many rolls" })).toBeVisible();
  await expectAccessible(page);
});

test("a link to a large array keeps its line, or says why not", async ({ page }) => {
  await page.goto("#/lab/array?seed=0&in=1000000");
  await expect(log(page)).toContainText("… 999,980 more …");
  await expect(page).toHaveURL(/in=1000000$/);
  await page.goto("#/lab/array?seed=0&in=1000001");
  await expect(page.getByRole("alert")).toContainText("over the limit");
});
