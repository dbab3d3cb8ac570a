// The games and the classroom are separate downloads that share one document.

import { host } from "../../scripts/lib/site.js";
import { button, enter, expect, expectAccessible, feedback, test } from "./support.js";

const heading = (page) => page.getByRole("heading", { level: 1 });
const link = (page, name) => page.getByRole("link", { name, exact: true });

/** Holds back the first request for a file, until the test lets it go. */
const hold = (page, file) => new Promise((resolve) => page.route(`**/${file}`, resolve, { times: 1 }));

/** Which of the site's large parts a first visit has downloaded by the end of `use`. */
async function downloadsOf(page, address, use) {
  const site = await host("dist");
  await page.goto(site.url + address);
  await use();
  site.close();
  const parts = site.requested.map((name) => name.match(/^sameseed|words|[a-z-]+(?=_bg\.wasm)/)?.[0]);
  return [...new Set(parts.filter(Boolean))].sort();
}

for (const [game, parts] of [
  ["guess", ["games-worker", "sameseed"]],
  ["mastermind", ["games-worker", "sameseed"]],
  ["hangman", ["games-worker", "sameseed", "words"]],
]) {
  test(`${game} and its hint download only ${parts.join(", ")}`, async ({ page }) => {
    const downloads = await downloadsOf(page, `#/${game}?seed=0`, async () => {
      await button(page, "Hint").click();
      await expect(feedback(page)).toHaveText(/^Try /);
    });
    expect(downloads).toEqual(parts);
  });
}

test("a Java program downloads nothing of the games", async ({ page }) => {
  const downloads = await downloadsOf(page, "#/java?lab=bank", async () => {
    await button(page, "Run").click();
    await expect(page.getByRole("status", { name: "Result" })).toHaveText("Finished");
  });
  expect(downloads).toEqual(["classroom", "classroom-worker"]);
});

test("links, back and forward cross between the modules without a reload", async ({ page }) => {
  await page.goto("./");
  await page.evaluate(() => (window.isFirstLoad = true));
  await link(page, "Guess console").click();
  await enter(page, "Console input", 0, 50);
  await link(page, "Play this seed as a game").click();
  await enter(page, "Your guess", 75, 61);
  await link(page, "See this run as a console").click();
  await expect(page.getByRole("log")).toContainText("GOT IT IN 2 GUESSES!!");
  await expect(page.getByRole("main")).toHaveCount(1);

  await page.goBack();
  await expect(feedback(page)).toContainText("The number was 61.");
  await page.goBack();
  await expect(page).toHaveURL(/lab\/guess\?in=0&in=50$/);
  await expect(heading(page)).toHaveText("Guess console");
  await page.goBack();
  await expect(link(page, "Guess console")).toBeFocused();
  await page.goForward();
  await expect(heading(page)).toBeFocused();
  expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);
});

test("an address reaches its module however it is written", async ({ page }) => {
  for (const [address, title] of [
    ["#JAVA/?seed=1", "Run Java"],
    ["#/javascript", "This link is broken"],
    ["#//Lab/Bank/", "Bank"],
    ["#Guess/", "Guess"],
    ["#/lab/nothing", "This link is broken"],
    ["#pack", "Test pack"],
    ["#", "Same seed, same game"],
  ]) {
    await page.goto(address);
    await expect(heading(page)).toContainText(title);
  }
});

test("going back while the classroom downloads stays back", async ({ page }) => {
  const held = hold(page, "classroom_bg.wasm");
  await page.goto("./");
  await link(page, "Run Java").click();
  await expect(page.getByText("Loading…")).toBeVisible();
  await page.goBack();
  await expect(heading(page)).toHaveText("Same seed, same game");
  await Promise.all([page.waitForRequest("**/classroom-worker_bg.wasm"), (await held).continue()]);
  await expect(heading(page)).toHaveText("Same seed, same game");
  await page.goForward();
  await expect(heading(page)).toHaveText("Run Java");
});

test("a classroom that cannot be downloaded is explained, and can be tried again", async ({
  page,
  faults,
}) => {
  await page.route("**/classroom_bg.wasm", (route) => route.abort(), { times: 1 });
  await page.goto("./");
  await link(page, "Run Java").click();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await link(page, "Main menu").click();
  await link(page, "Run Java").click();
  await expect(heading(page)).toHaveText("Run Java");
  faults.length = 0;
});

test("a Java page shows its worker's download, and a run waits for it", async ({ page, context }) => {
  const devtools = await context.newCDPSession(page);
  const limitTo = (downloadThroughput) =>
    devtools.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 0,
      downloadThroughput,
      uploadThroughput: -1,
    });
  const held = hold(page, "classroom-worker_bg.wasm");
  await page.goto("#/java");
  await page.getByRole("textbox", { name: "Program" }).fill('void main() { IO.println("Hello"); }');
  await button(page, "Run").click();
  const bar = page.getByRole("progressbar", { name: /^Downloading Java/ });
  await expect(bar).toBeVisible();
  await expectAccessible(page);

  await devtools.send("Network.enable");
  await limitTo(100_000);
  await (await held).continue();
  await expect.poll(() => bar.evaluate(({ value }) => value > 0 && value < 1)).toBe(true);
  await limitTo(-1);
  await expect(page.getByRole("log")).toHaveText("Hello");
  await expect(bar).toHaveCount(0);
});

for (const [fault, answer] of [
  ["do not come", (route) => route.abort()],
  ["come as some other page", (route) => route.fulfill({ body: "<h1>Sign in to this network</h1>" })],
]) {
  test(`word lists that ${fault} are explained, and can be tried again`, async ({ page, faults }) => {
    await page.route("**/words/medium.txt", answer, { times: 1 });
    await page.goto("#/hangman?seed=0");
    await expect(page.getByRole("alert")).toContainText("word lists could not be downloaded");
    await expectAccessible(page);
    await button(page, "Try again").click();
    await enter(page, "Your guess", "series");
    await expect(feedback(page)).toContainText("You got it!");
    faults.length = 0;
  });
}

test("the record and the menu do without the word lists", async ({ page, faults }) => {
  await page.goto("#/hangman?seed=0");
  await enter(page, "Your guess", "series");
  await page.goto("#/daily");
  await enter(page, "Your guess", "q");
  await page.goto("#/guess?seed=0");
  await enter(page, "Your guess", 50);
  await page.route("**/words/*", (route) => route.abort());
  await page.goto("?again#/stats");
  await expect(page.getByRole("link", { name: "Hangman 0" })).toBeVisible();
  await page.getByRole("link", { name: "Main menu" }).click();
  await expect(page.getByRole("region", { name: "Today" })).toContainText("Under way");
  await page.getByRole("region", { name: "Carry on" }).getByRole("link", { name: "Guess 0" }).click();
  await enter(page, "Your guess", 61);
  await expect(page.getByRole("heading", { name: "Review" })).toBeVisible();
  faults.length = 0;
});

test("an assignment whose worker does not come blames the connection, not the link", async ({
  page,
  faults,
}) => {
  await page.route("**/classroom-worker_bg.wasm", (route) => route.abort());
  await page.goto("#/assignment/guess");
  await expect(page.getByRole("alert")).toContainText("Check your connection");
  await expect(heading(page)).toHaveText("Assignment");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(heading(page)).toHaveText("Guess");
  faults.length = 0;
});

test("back focuses a link whose address has a query", async ({ page }) => {
  await page.goto("./");
  await link(page, "Evil Hangman").click();
  await expect(feedback(page)).toBeVisible();
  await page.goBack();
  await expect(link(page, "Evil Hangman")).toBeFocused();
});
