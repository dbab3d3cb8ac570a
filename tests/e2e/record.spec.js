import { button, downloaded, enter, expect, expectAccessible, feedback, fixture, test } from "./support.js";

const figures = (page, game) => page.getByRole("region", { name: game, exact: true }).getByRole("definition");
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const importText = (page, text) =>
  page
    .getByLabel("Import")
    .setInputFiles({ name: "record.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

async function win(page, seed, secret) {
  await page.goto(`#/guess?seed=${seed}`);
  await expect(page.getByRole("textbox", { name: "Seed" })).toHaveValue(String(seed));
  await enter(page, "Your guess", secret);
  await expect(feedback(page)).toContainText("GOT IT");
}

test("a record is exported, imported twice, and its streak continues", async ({ page }) => {
  await page.goto("#/stats");
  await importText(page, fixture("record-format-1.txt"));
  await expect(page.getByRole("status")).toHaveText("Imported 4 new results.");
  await expect(page.getByText("Won, 2 guesses, hinted")).toBeVisible();
  await win(page, 1, 86);
  await page.goto("#/stats");
  const file = await downloaded(page, "Export");
  await page.evaluate(() => localStorage.clear());
  for (const added of [5, 0]) {
    await page.getByLabel("Import").setInputFiles(file.path);
    await expect(page.getByRole("status")).toHaveText(`Imported ${added} new results.`);
    await expect(figures(page, "Guess")).toHaveText(["2", "2", "1", "2", "2"]);
  }

  const before = await stored(page);
  await importText(page, fixture("record-format-1.txt").slice(0, 300));
  await expect(page.getByRole("alert")).toContainText("cut short");
  expect(await stored(page)).toEqual(before);
  await expectAccessible(page);
});

test("two tabs lose none of each other's moves or results", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto("#/guess?seed=0");
  await enter(page, "Your guess", 50);
  await expect(feedback(other)).toHaveText("Guess a higher number");
  await enter(other, "Your guess", 70);
  await expect(feedback(page)).toHaveText("Guess a lower number");
  await win(other, 1, 86);
  await enter(page, "Your guess", 61);
  await expect(feedback(page)).toContainText("GOT IT IN 3");
  await other.goto("#/stats");
  await expect(figures(other, "Guess")).toHaveText(["2", "2", "0", "2", "2"]);
});

test("a restart in one tab is followed by another, not undone", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto("#/guess?seed=0");
  await enter(page, "Your guess", 50);
  await expect(feedback(other)).toHaveText("Guess a higher number");
  await button(page, "Restart this seed").click();
  await expect(feedback(other)).toContainText("Guess my number");
  await enter(other, "Your guess", 61);
  await expect(feedback(page)).toContainText("GOT IT IN 1");
});

test("an import that was cut short is mentioned, and the record can be deleted", async ({ page }) => {
  await win(page, 0, 61);
  await page.evaluate(() => localStorage.setItem("sameseed/importing", ""));
  await page.goto("#/stats");
  await expect(page.getByRole("alert")).toContainText("import was cut short");
  await button(page, "Delete everything").click();
  expect(Object.keys(await stored(page))).toHaveLength(3);
  await button(page, "Yes, delete").click();
  await expect(page.getByText("No finished game yet")).toBeVisible();
  expect(await stored(page)).toEqual({});
});

const BROKEN_STORES = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  newer: () => localStorage.setItem("sameseed/game/guess?seed=0", "v=3&move=1"),
};

for (const [name, breakStore] of Object.entries(BROKEN_STORES)) {
  test(`with a ${name} store, the game plays and says that it is not saved`, async ({ page }) => {
    await page.addInitScript(breakStore);
    await win(page, 0, 61);
    await expect(page.getByText("not being saved")).toBeVisible();
    if (name === "newer") expect(Object.values(await stored(page))).toEqual(["v=3&move=1"]);
    await page.goto("#/stats");
    await expect(button(page, "Export")).toBeVisible();
  });
}

test.describe("the daily run", () => {
  test.use({ timezoneId: "America/New_York" });

  test("follows the local date over both clock changes", async ({ page }) => {
    for (const [time, seed] of [
      ["2027-03-13T23:30-05:00", 20270313],
      ["2027-03-14T23:30-04:00", 20270314],
      ["2027-03-15T00:30-04:00", 20270315],
      ["2027-11-07T00:30-04:00", 20271107],
      ["2027-11-07T23:30-05:00", 20271107],
      ["2027-11-08T00:30-05:00", 20271108],
    ]) {
      await page.clock.setFixedTime(new Date(time));
      await page.goto("#/daily");
      await expect(page).toHaveURL(new RegExp(`#/platypotamus\\?seed=${seed}$`));
    }
  });

  test("left open overnight, it leads to today's", async ({ page }) => {
    const comeBack = async (time) => {
      await page.clock.setFixedTime(new Date(time));
      await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
    };
    await page.clock.setFixedTime(new Date("2026-12-24T22:00-05:00"));
    await page.goto("#/daily");
    await expect(page).toHaveURL(/seed=20261224$/);
    await comeBack("2026-12-25T08:00-05:00");
    await expect(page).toHaveURL(/seed=20261225$/);
    await enter(page, "Your guess", "e");
    await comeBack("2026-12-26T08:00-05:00");
    await page.getByRole("link", { name: "Today’s run" }).click();
    await expect(page).toHaveURL(/seed=20261226$/);
  });

  test("the menu shows how it stands, and leads back to unfinished games", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.clock.setFixedTime(new Date("2026-12-25T12:00-05:00"));
    const [today, carryOn] = ["Today", "Carry on"].map((name) => page.getByRole("region", { name }));
    const menu = () => page.getByRole("link", { name: "Main menu" }).click();
    await page.goto("./");
    await expect(today).toContainText("Not begun. Streak: 0 days.");
    for (const name of ["Students", "Teachers"])
      await expect(page.getByRole("link", { name })).toBeInViewport();

    await page.goto("#/guess?seed=0&mode=evil");
    await enter(page, "Your guess", 50);
    await page.clock.setFixedTime(new Date("2026-12-25T12:01-05:00"));
    await page.goto("#/daily");
    await enter(page, "Your guess", "z", "devious");
    await menu();
    await expect(today).toContainText("Under way, with 14 lives left.");
    await expect(carryOn.getByRole("link")).toHaveText([/^Run of 2026-12-25/, /^Evil Guess 0/]);
    await expectAccessible(page);
    await button(page, "Forget Evil Guess 0").click();
    await expect(carryOn.getByRole("link")).toHaveCount(1);
    await carryOn.getByRole("link").click();
    await enter(page, "Your guess", "factory", "1514");
    await menu();
    await expect(today).toContainText("Won, with 14 lives left. Streak: 1 day.");
    await expect(carryOn).toHaveCount(0);
  });

  test("begun at 23:59 counts for the day that it began", async ({ page }) => {
    await page.clock.setFixedTime(new Date("2026-12-25T23:59-05:00"));
    await page.goto("#/daily");
    await enter(page, "Your guess", "devious");
    await page.clock.setFixedTime(new Date("2026-12-26T00:05-05:00"));
    await page.reload();
    await enter(page, "Your guess", "factory", "1514");
    await page.goto("#/stats");
    await expect(figures(page, "Daily run")).toHaveText(["1", "1", "0", "1", "1"]);
    await expect(page.getByRole("link", { name: "Daily run 2026-12-25" })).toBeVisible();
    await page.goto("#/daily");
    await expect(feedback(page)).toHaveText("Choose a letter.");
  });
});

test("a large record is read, exported and imported whole, and a new win comes last in it", async ({
  page,
}) => {
  await page.goto("./");
  await page.evaluate(() => {
    for (let seed = 1; seed <= 5000; seed++) {
      localStorage.setItem(
        `sameseed/result/guess?seed=${seed}`,
        `v=1&at=${9e12 + seed}&hinted=false&score=lost`,
      );
    }
  });
  await win(page, 0, 61);
  await expect
    .poll(async () => (await stored(page))["sameseed/result/guess?seed=0"])
    .toContain("at=9000000005001");
  await page.goto("#/stats");
  const [file, before] = [await downloaded(page, "Export"), await stored(page)];
  await page.evaluate(() => localStorage.clear());
  await page.getByLabel("Import").setInputFiles(file.path);
  await expect(page.getByRole("status")).toHaveText("Imported 5,001 new results.");
  await expect(figures(page, "Guess")).toHaveText(["5,001", "1", "0", "1", "1"]);
  expect(await stored(page)).toEqual(before);
});
