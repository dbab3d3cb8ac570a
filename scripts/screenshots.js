// Retakes the pictures in docs/images from dist/.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { host, launchOptions } from "./lib/site.js";

/** @typedef {{ route: string, guesses: string[], width: number, dark?: boolean, hint?: boolean, program?: string, solution?: string, stepped?: string, step?: number }} Shot */

const HEIGHT = 640;
const MONTHS = `public class Months {
    public static boolean isLeap(int year) {
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    }

    public static int daysInFebruary(int year) {
        return isLeap(year) ? 29 : 28;
    }
}
`;
const TASK =
  "Write two methods.\n\n- `isLeap` says whether a year is a leap year. Every fourth year is, except that a century must divide by 400.\n- `daysInFebruary` gives 28 or 29.";

/** @type {Record<string, Shot[]>} */
const PICTURES = {
  games: [
    { route: "#/guess?seed=0", guesses: ["50", "75", "55"], width: 1000 },
    { route: "#/mastermind?seed=0", guesses: ["1123", "2415"], width: 360, dark: true, hint: true },
  ],
  phone: [
    { route: "#/hangman?seed=3", guesses: [..."eotai"], width: 360 },
    { route: "#/scramble?seed=1", guesses: [], width: 360, dark: true, hint: true },
    { route: "#/word-mastermind?seed=0", guesses: ["crane", "moist", "pluck"], width: 360 },
    { route: "#/mastermind?seed=0", guesses: ["1123", "2415", "1261", "2161"], width: 360, dark: true },
  ],
  modes: [
    { route: "#/hangman?seed=0&mode=evil", guesses: [..."eaois"], width: 360 },
    { route: "#/mastermind?seed=0&mode=reversed", guesses: ["3 1", "2 0"], width: 360, dark: true },
    {
      route: "#/hangman?seed=0&own=FTqZy-7uhvkDdy2wB4VJmO9INwd5VMQQUoUz2CkFn2pagdIR5fprc1ncqmOqTSaRSVo",
      guesses: [..."שאל"],
      width: 360,
    },
  ],
  assignment: [
    {
      route: "#/assignment/new",
      guesses: [],
      width: 1366,
      solution: MONTHS,
      program: MONTHS.replace("100 != 0 ||", "100 != 0 &&"),
    },
  ],
  setting: [{ route: "#/assignment/new", guesses: [], width: 1366, solution: MONTHS }],
  debugger: [{ route: "#/java?seed=0", guesses: [], width: 1280, stepped: "Reverse", step: 22 }],
  labs: [{ route: "#/lab/circler?in=1&in=2&in=5&in=4", guesses: [], width: 1200 }],
};

const site = await host("dist");
const browser = await chromium.launch(launchOptions);
for (const [name, shots] of Object.entries(PICTURES)) {
  const images = [];
  for (const shot of shots) images.push(`<img src="data:image/png;base64,${await take(shot)}">`);
  const collage = await browser.newPage({ viewport: { width: 1500, height: HEIGHT } });
  await collage.setContent(
    `<main style="display:inline-flex;gap:8px;padding:8px;background:#8c826f">${images.join("")}`,
  );
  await collage.locator("main").screenshot({ path: `docs/images/${name}.png` });
}
await browser.close();
site.close();

/** @param {Shot} shot */
async function take({ route, guesses, width, dark, hint, program, solution, stepped, step }) {
  const colorScheme = dark ? "dark" : "light";
  const page = await browser.newPage({
    viewport: { width, height: HEIGHT },
    colorScheme,
    reducedMotion: "reduce",
  });
  await page.goto(site.url + route);
  await page.locator(".page").waitFor();
  for (const guess of guesses) {
    await page.getByLabel(/^Your (guess|answer)$/).fill(guess);
    await page.keyboard.press("Enter");
  }
  if (solution) {
    for (const [name, text] of [
      ["Title", "Leap years"],
      ["Task", TASK],
      ["Reference solution", solution],
    ]) {
      await page.getByLabel(name, { exact: true }).fill(text);
    }
    await page.getByText("The checks catch").waitFor();
    await page.evaluate(() => scrollTo(0, 0));
  }
  if (program) {
    await page.getByRole("button", { name: "Make a link" }).click();
    await page.getByRole("link", { name: "Student link" }).click();
    await page.getByLabel("Program", { exact: true }).fill(program);
    for (const name of ["Show the line", "Show the kind of change", "Go to the line"]) {
      await page.getByRole("button", { name }).click();
    }
  }
  if (stepped) {
    await page
      .getByLabel("Program", { exact: true })
      .fill(readFileSync(`tests/java/pictures/${stepped}.java`, "utf8"));
    await page.getByRole("button", { name: "Step through" }).click();
    await page.getByText("runs next").waitFor();
    await page.getByLabel("Time").fill(String(step));
    await page.getByText("previous points to").waitFor({ state: "attached" });
  }
  if (hint) await page.getByRole("button", { name: "Hint" }).click();
  await page.getByText(/Thinking…|Drawing…/).waitFor({ state: "detached" });
  return (await page.screenshot()).toString("base64");
}
