import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect as baseExpect } from "@playwright/test";

export const expect = baseExpect.extend({
  /** Like `toHaveValue`, for the code editor, which is not a form's field. */
  async toHaveSource(editor, wanted) {
    const source = baseExpect.poll(() => editor.evaluate((box) => box.value));
    const check = this.isNot ? source.not : source;
    await (wanted instanceof RegExp ? check.toMatch(wanted) : check.toBe(wanted));
    return { pass: !this.isNot, message: () => "" };
  },
});

/** Every test also fails on a console error, an uncaught exception, or a request to another origin. */
export const test = base.extend({
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("weberror", (failure) => faults.push(String(failure.error())));
      context.on("request", (request) => {
        if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) faults.push(request.url());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const feedback = (page) => page.getByRole("status", { name: "Feedback" });
export const transcript = (page) => page.getByRole("log", { name: "Console" }).textContent();

export async function enter(page, name, ...lines) {
  for (const line of lines) {
    await field(page, name).fill(String(line));
    await field(page, name).press("Enter");
  }
}

export async function paste(page, name, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await field(page, name).press("ControlOrMeta+v");
}

export async function copied(page, name) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(page, name).click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe("");
  return read();
}

/** Makes a link to a game on these words, as a teacher would. */
export async function ownLink(page, game, words) {
  await page.goto(`#/${game}?seed=0`);
  await button(page, "Use your own words").click();
  await field(page, "Your words").fill(words);
  await button(page, "Make a link").click();
  return copied(page, "Copy the new link");
}

/** The name and path of the file that a button downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: download.suggestedFilename(), path: await download.path() };
}

/** Starts a dice lab's million runs, and presses Stop at the first progress, before a quick machine can finish. */
export async function stopManyRuns(page) {
  const stop = await button(page, "Stop").elementHandle();
  await page.locator("progress").evaluate((bar, stop) => {
    new MutationObserver((_, observer) => {
      if (bar.value === 0) return;
      observer.disconnect();
      stop.click();
    }).observe(bar, { attributes: true });
  }, stop);
  await enter(page, "Runs", "1,000,000");
  await expect(page.getByRole("status", { name: "Result of the runs" })).toHaveText("Stopped.");
}

/** WCAG's narrowest screen, a laptop at 200% zoom, the same with only its text doubled, and a phone. */
const SCREENS = [
  { width: 320, height: 640, textSize: "" },
  { width: 640, height: 360, textSize: "" },
  { width: 1280, height: 720, textSize: "200%" },
  { width: 360, height: 740, textSize: "" },
];

/** The page as it stands fits every screen, and passes axe-core in both themes. */
export async function expectAccessible(page) {
  for (const { width, height, textSize } of SCREENS) {
    await page.setViewportSize({ width, height });
    expect(await page.evaluate(overflowing, textSize), `at ${width} px`).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const axe = new AxeBuilder({ page }).options({ rules: { "target-size": { enabled: true } } });
    const { violations } = await axe.setLegacyMode().analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }
}

/** Runs in the page. What is wider than its own box, outside a console, a field or a view of the debugger. */
function overflowing(textSize) {
  document.documentElement.style.fontSize = textSize;
  const boxes = document.querySelectorAll(
    "main :not([role=log], textarea, input, svg, svg *, .view, .view *)",
  );
  return [...boxes]
    .filter((box) => box.clientWidth && box.scrollWidth > box.clientWidth + 1)
    .filter((box) => getComputedStyle(box).clipPath === "none")
    .map((box) => box.outerHTML.slice(0, 100));
}

/** The address of every page that the main menu lists. */
export async function menuLinks(page) {
  await page.locator(".card").first().waitFor();
  return page
    .locator("main a[href^='#']")
    .evaluateAll((links) => [...new Set(links.map((link) => link.hash))]);
}
