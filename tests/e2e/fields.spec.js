// What a field shows is what is in use.

import { readFileSync } from "node:fs";
import { button, downloaded, enter, expect, feedback, field, test, transcript } from "./support.js";

const PAGES = ["guess", "hangman", "lab/bank", "lab/array", "pack", "random"];

for (const name of PAGES) {
  test(`${name} follows its seed as it is typed, in one step of history`, async ({ page }) => {
    await page.goto(`#/${name}?seed=7`);
    await field(page, "Seed").fill("");
    await page.keyboard.type("123");
    await expect(page).toHaveURL(/seed=123(&|$)/);
    await expect(field(page, "Seed")).toBeFocused();
    await page.goBack();
    await expect(field(page, "Seed")).toHaveValue("7");
  });

  test(`${name} puts back a seed that is left unusable, and says why`, async ({ page }) => {
    await page.goto(`#/${name}?seed=7`);
    await field(page, "Seed").fill("");
    await page.keyboard.type("1.5");
    await expect(page).toHaveURL(/seed=7(&|$)/);
    await page.getByRole("heading", { level: 1 }).click();
    await expect(field(page, "Seed")).toHaveValue("7");
    await expect(page.getByRole("alert")).toContainText(/not a whole number.*Still in use: 7\./);
  });
}

test("values and downloads are those of a seed that was typed without Enter", async ({ page }) => {
  await page.goto("#/random?seed=7&calls=nextInt(100)%2B1");
  await field(page, "Seed").fill("0");
  await expect(page.locator(".values td:last-child")).toHaveText(["61"]);

  const cases = async () => readFileSync((await downloaded(page, "Download Moodle VPL cases")).path, "utf8");
  await page.goto("#/pack?seed=1&cases=5");
  const expected = await cases();
  await page.goto("#/pack?seed=2&cases=9");
  expect(await cases()).not.toBe(expected);
  await field(page, "Seed").fill("1");
  await field(page, "Number of cases").fill("5");
  expect(await cases()).toBe(expected);
});

test("a game in progress outlasts a slip in the seed field", async ({ page }) => {
  await page.goto("#/guess?seed=0");
  await enter(page, "Your guess", 50);
  await field(page, "Seed").fill("");
  await page.keyboard.type("3000000000\n");
  await expect(page.getByRole("alert")).toContainText("does not fit");
  await expect(feedback(page)).toHaveText("Guess a higher number");
});

test("a lab's settings apply as they are typed, and Go keeps Piped and the focus", async ({ page }) => {
  await page.goto("#/lab/clamper?in=130");
  await field(page, "High bound").fill("120");
  expect(await transcript(page)).toContain("[0.0, 120.0]: 120.0");

  await page.goto("#/lab/range?seed=1&in=20&in=29");
  await page.getByRole("radio", { name: "Piped" }).check();
  await field(page, "Seed").fill("0");
  await button(page, "Go").click();
  await expect(button(page, "Go")).toBeFocused();
  expect(await transcript(page)).toBe("Low: High: \nRandom integer: 27\n");
});

test("a result goes when its count or its secret is changed", async ({ page }) => {
  await page.goto("#/lab/dice-match?seed=0&runs=10");
  const result = page.getByRole("status", { name: "Result of the runs" });
  await expect(result).toContainText("10 runs took");
  await field(page, "Runs").fill("20");
  await expect(result).toBeEmpty();

  await page.goto("#/random?seed=0");
  const found = page.getByRole("status", { name: "Seeds found" });
  await enter(page, "Secret", 86);
  await expect(found).toContainText("These seeds");
  await field(page, "Secret").fill("87");
  await expect(found).toBeEmpty();
});
