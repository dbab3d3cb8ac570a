import {
  appendFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { host } from "../../scripts/lib/site.js";
import { digestsOf, writeServiceWorker } from "../../scripts/release/service-worker.js";
import { button, enter, expect, feedback, menuLinks, stopManyRuns, test } from "./support.js";

test.use({ serviceWorkers: "allow" });

const MODULES = readdirSync("dist").find((name) => name.startsWith("modules-"));
const EARLIER = "modules-earlier";
const release = (page) => page.locator("#modules").getAttribute("data-folder");
const isKept = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const lookForUpdate = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

function deploy(folder) {
  rmSync(folder, { recursive: true, force: true });
  cpSync("dist", folder, { recursive: true });
}

/** The same site as another release, whose page names a worker that leaves a mark. */
function deployEarlier(folder) {
  deploy(folder);
  renameSync(`${folder}/${MODULES}`, `${folder}/${EARLIER}`);
  appendFileSync(`${folder}/${EARLIER}/worker.js`, "self.isEarlier = true;");
  writeFileSync(`${folder}/index.html`, readFileSync("dist/index.html", "utf8").replace(MODULES, EARLIER));
  writeServiceWorker(folder);
}

const hasEarlierWorker = (page) =>
  page
    .workers()
    .at(-1)
    .evaluate(() => Boolean(self.isEarlier));

async function expectHint(page) {
  await button(page, "Hint").click();
  await expect(feedback(page)).toHaveText(/^Try \d{4}/);
}

/** So that only the service worker can answer. */
async function emptyHttpCache(page) {
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

test("after one visit, every page works with the host gone", async ({ page }) => {
  const site = await host("dist");
  await page.goto(site.url);
  await isKept(page);
  const links = await menuLinks(page);
  site.close();
  await emptyHttpCache(page);
  for (const [index, link] of links.entries()) {
    await page.goto(`${site.url}?visit=${index}${link}`);
    await expect(page.locator(".page h1")).toBeVisible();
  }
  await page.goto(`${site.url}#/java?lab=bank`);
  await button(page, "Run").click();
  await expect(page.getByRole("status", { name: "Result" })).toHaveText("Finished");
  await button(page, "Step through").click();
  await expect(page.getByRole("status", { name: "Position" })).toHaveText(/^Line \d+ runs next/);
  await page.goto(`${site.url}index.html#/mastermind?seed=0`);
  await expectHint(page);
  await page.getByRole("link", { name: "Main menu" }).click();
  const licence = page.getByRole("link", { name: "SCOWL" });
  expect(await licence.evaluate(async (link) => (await fetch(link.href)).text())).toContain("Kevin Atkinson");
});

test("a first visit downloads the whole site, and each wasm once", async ({ page }) => {
  const site = await host("dist");
  await page.goto(`${site.url}#/mastermind?seed=0`);
  await isKept(page);
  await expectHint(page);
  site.close();
  expect([...new Set(site.requested)].sort()).toEqual(digestsOf("dist").map(([name]) => name));
  expect(site.requested.filter((name) => name.endsWith(".wasm"))).toHaveLength(4);
});

test("the offline copy waits for what the page is downloading", async ({ page }) => {
  const site = await host("dist");
  await page.clock.install();
  const held = new Promise((resolve) => page.route("**/classroom-worker_bg.wasm", resolve, { times: 1 }));
  await page.goto(`${site.url}#/java`);
  await expect(button(page, "Run")).toBeVisible();
  await page.clock.runFor(60_000);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  expect(site.requested).not.toContain("sw.js");
  await (await held).continue();
  await isKept(page);
  site.close();
});

test("a site that cannot be saved for offline use says so", async ({ page, faults }, info) => {
  const folder = info.outputPath("site");
  deploy(folder);
  rmSync(`${folder}/icon-512.png`);
  const site = await host(folder);
  await page.goto(site.url);
  await expect(page.getByText("could not be saved for offline use")).toBeVisible();
  await page.getByRole("link", { name: "Run Java" }).click();
  const [masthead, notice] = [page.getByRole("banner"), page.getByRole("contentinfo")];
  expect((await masthead.boundingBox()).y).toBeLessThan((await notice.boundingBox()).y);
  site.close();
  faults.length = 0;
});

test("the site can be installed", async ({ page }) => {
  await page.goto("./");
  await isKept(page);
  const { installabilityErrors } = await (
    await page.context().newCDPSession(page)
  ).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual(
    [],
  );
});

test("a new release comes with one click, whole, and keeps the game", async ({ page, context }, info) => {
  const folder = info.outputPath("site");
  deployEarlier(folder);
  const site = await host(folder);
  await page.goto(`${site.url}#/mastermind?seed=0`);
  await isKept(page);
  await enter(page, "Your guess", 1122);
  await page.evaluate(() => caches.open("another site on this host"));
  const other = await context.newPage();
  await other.goto(site.url);

  deploy(folder);
  await page.bringToFront();
  await lookForUpdate(page);
  await expect(button(page, "Update")).toBeVisible();
  await page.reload();
  await expectHint(page);
  expect([await release(page), await hasEarlierWorker(page)]).toEqual([EARLIER, true]);
  await enter(page, "Your guess", 3344);

  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await expect(feedback(page)).toHaveText("0 correct, 0 in the right spot");
  site.close();
  await emptyHttpCache(page);
  await expectHint(page);
  expect([await release(page), await hasEarlierWorker(page)]).toEqual([MODULES, false]);
  expect(await page.evaluate(() => caches.keys())).toContain("another site on this host");

  // The other tab goes on with the release that it has. Stopping a job makes it load its worker again.
  await other.goto(`${site.url}#/lab/dice-collect?seed=0&runs=10`);
  await expect(other.getByText("10 runs took")).toBeVisible();
  await Promise.all([other.workers()[0].waitForEvent("close"), stopManyRuns(other)]);
  await other.goto(`${site.url}#/mastermind?seed=1`);
  await expectHint(other);
  expect([await release(other), await hasEarlierWorker(other)]).toEqual([EARLIER, true]);
});

test("a half-deployed release is not taken", async ({ page, faults }, info) => {
  const folder = info.outputPath("site");
  deployEarlier(folder);
  const site = await host(folder);
  await page.goto(site.url);
  await isKept(page);
  deploy(folder);
  writeFileSync(`${folder}/${MODULES}/games-worker_bg.wasm`, "cut short");
  const state = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
  });
  expect(state).toBe("redundant");
  await page.reload();
  await expect(page.locator(".page h1")).toBeVisible();
  await expect(button(page, "Update")).toHaveCount(0);
  site.close();
  faults.length = 0;
});
