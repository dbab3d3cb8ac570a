import { expect, menuLinks, test } from "./support.js";

const STEPS = 2000;
const STEPS_A_PAGE = 40;
const KEYS = [..."aeiostrnz1234560-.", "Enter", "Enter", "Tab", "Backspace", "Space", "ArrowRight", "Escape"];
const TEXTS = [
  "",
  "0",
  "50",
  "1122",
  "-1",
  "crane",
  "<b>",
  "é 🦛",
  "2024-02-29",
  "1e99",
  "3 4",
  "nextInt(6) + 1",
];
const CONTROLS = "main :is(button, a[href^='#'], summary, input:not([type=file]), textarea)";

test("a seeded random walk of 2,000 clicks and keys raises no error", async ({ page }) => {
  test.setTimeout(600_000);
  let state = 61;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  const pick = (items) => items[below(items.length)];

  await page.goto("./");
  const links = await menuLinks(page);
  for (let step = 0; step < STEPS; step++) {
    if (step % STEPS_A_PAGE === 0) await page.goto(links[(step / STEPS_A_PAGE) % links.length]);
    const dice = below(10);
    if (dice < 5) {
      await clickControl(page, below(1000));
    } else if (dice < 8) {
      await page.keyboard.press(pick(KEYS));
    } else {
      await clickControl(page, below(1000), "main :is(input[type=text], textarea)");
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.insertText(pick(TEXTS));
      await page.keyboard.press("Enter");
    }
    // Enter on a licence's link leaves the app.
    if (page.url().endsWith(".txt")) await page.goBack();
  }
  await expect(page.locator(".page h1")).toBeVisible();
});

async function clickControl(page, choice, selector = CONTROLS) {
  const point = await page.evaluate(
    ([choice, selector]) => {
      const controls = [...document.querySelectorAll(selector)].filter((control) =>
        control.checkVisibility(),
      );
      const control = controls[choice % controls.length];
      control?.scrollIntoView({ block: "center" });
      const box = control?.getClientRects()[0];
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    },
    [choice, selector],
  );
  if (point) await page.mouse.click(...point);
}
