import { enter, expect, expectAccessible, feedback, menuLinks, test } from "./support.js";

test("every page is accessible, takes the focus and names its tab", async ({ page }) => {
  test.slow();
  await page.goto("./");
  const links = await menuLinks(page);
  expect(links.length).toBeGreaterThan(20);
  for (const link of [...links, "#/no-such-page", "#/"]) {
    const before = await page.title();
    await page.goto(link);
    await expect(page).not.toHaveTitle(before);
    await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
    await expectAccessible(page);
  }
});

test("the logo leads to the menu", async ({ page }) => {
  await page.goto("#/stats");
  await page.getByRole("link", { name: "Sameseed" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Same seed, same game");
});

test("a link from an email opens whole, and a part that is of no use is named", async ({ page }) => {
  await page.goto("#/lab/guess?seed=1&amp;in=50&utm_source=mail");
  await expect(page).toHaveURL(/guess\?in=1&in=50$/);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goto("#/hangman?seed=0&levle=hard");
  await expect(page.getByRole("alert")).toContainText("“levle”");
  await expect(feedback(page)).toBeVisible();
});

test("the policy stops an inline script", async ({ page, faults }) => {
  await page.goto("./");
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
  });
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => faults.join()).toContain("Content Security Policy");
  faults.length = 0;
});

test("the title and a loading state show before the wasm arrives", async ({ page }) => {
  const held = new Promise((resolve) => page.route("**/sameseed-*.wasm", resolve));
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByRole("heading")).toHaveText("Sameseed");
  await expect(page.getByText("Loading…")).toBeVisible();
  await (await held).continue();
  await expect(page.getByText("Loading…")).toHaveCount(0);
});

for (const file of ["*.wasm", "sameseed-*.js"]) {
  test(`a failed download of ${file} is explained`, async ({ page, faults }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    faults.length = 0;
  });
}

test("a worker that cannot load is explained, its hint costs nothing, and the game goes on", async ({
  page,
  faults,
}) => {
  await page.context().route("**/games-worker_bg.wasm", (route) => route.abort());
  await page.goto("#/platypotamus?seed=0");
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.getByRole("alert")).toContainText("worker could not run");
  await expect(page.getByText("15 lives left")).toBeVisible();
  await enter(page, "Your guess", "series");
  await expect(feedback(page)).toContainText("You got it!");
  faults.length = 0;
});

test("a browser without WebAssembly is told", async ({ page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
});

test("a panic gives a plain message, and says what it was", async ({ page, faults }) => {
  // Drawing a seed is the one thing that the app cannot do without.
  await page.addInitScript(() => {
    crypto.getRandomValues = () => {
      throw new Error("no entropy");
    };
  });
  for (const open of [
    () => page.getByRole("button", { name: "New game" }).click(),
    () => page.goto("?again#/guess"),
  ]) {
    await page.goto("./");
    await open();
    await expect(page.getByRole("alert")).toContainText("Something went wrong");
    await expect(page.getByText(/panicked at src.*getRandomValues/s)).toBeVisible();
  }
  faults.length = 0;
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("noscript p")).toBeVisible();
    await expect(page.locator("#splash-message")).toBeHidden();
  });
});

test("a page that is left at once raises no error", async ({ page }) => {
  await page.goto("#/hangman?seed=0");
  await page.getByRole("button", { name: "Give up" }).click();
  await page.goto("./");
  const busy = [
    "#/hangman?seed=0",
    "#/check",
    "#/check?",
    "#/pack?seed=0&cases=100",
    "#/lab/array?in=100000",
  ];
  const links = [...(await menuLinks(page)), ...busy];
  await page.evaluate(async (links) => {
    for (const frames of [0, 1, 2]) {
      for (const link of links) {
        location.hash = link;
        await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
        for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
      }
    }
  }, links);
  await expect(page.getByRole("log")).toContainText("Sorted");
});
