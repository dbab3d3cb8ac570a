// Retakes the pictures in docs/images from dist/.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { host, launchOptions } from "./lib/site.js";

/** @typedef {{ route: string, guesses: string[], width: number, dark?: boolean, hint?: boolean, program?: string }} Shot */

const HEIGHT = 640;
const GUESS = readFileSync("tests/java/Guess.java", "utf8");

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
    { route: "#/assignment/guess", guesses: [], width: 1200, program: GUESS.replace("+ 1;", "+ 2;") },
  ],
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
async function take({ route, guesses, width, dark, hint, program }) {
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
  if (program) {
    await page.getByLabel("Program", { exact: true }).fill(program);
    for (const name of ["Show the line", "Show the kind of change", "Go to the line"]) {
      await page.getByRole("button", { name }).click();
    }
  }
  if (hint) await page.getByRole("button", { name: "Hint" }).click();
  await page.getByText(/Thinking…|Drawing…/).waitFor({ state: "detached" });
  return (await page.screenshot()).toString("base64");
}
