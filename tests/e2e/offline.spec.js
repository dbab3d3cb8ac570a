import { cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { firstVisitFiles } from "../../scripts/lib/first-visit.js";
import { host } from "../../scripts/lib/site.js";
import { button, enter, expect, feedback, menuLinks, test } from "./support.js";

test.use({ serviceWorkers: "allow" });

const EARLIER = "target/earlier-release";
const wasmOf = (folder) => `./${readdirSync(folder).find((name) => name.endsWith(".wasm"))}`;
const running = (page) => page.locator("script[data-wasm]");
const isKept = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const lookForUpdate = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

function deploy(build, folder) {
  rmSync(folder, { recursive: true, force: true });
  cpSync(build, folder, { recursive: true });
}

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
  await page.goto(`${site.url}index.html#/mastermind?seed=0`);
  await expectHint(page);
});

test("a first visit downloads only what the budget counts, and the wasm once", async ({ page }) => {
  const site = await host("dist");
  await page.goto(`${site.url}#/mastermind?seed=0`);
  await isKept(page);
  await expectHint(page);
  site.close();
  expect([...new Set(site.requested)].sort()).toEqual(firstVisitFiles("dist"));
  expect(site.requested.filter((name) => name.endsWith(".wasm"))).toHaveLength(1);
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
  expect(wasmOf(EARLIER)).not.toBe(wasmOf("dist"));
  const folder = info.outputPath("site");
  deploy(EARLIER, folder);
  const site = await host(folder);
  await page.goto(`${site.url}#/mastermind?seed=0`);
  await isKept(page);
  await enter(page, "Your guess", 1122);
  await page.evaluate(() => caches.open("another site on this host"));
  const other = await context.newPage();
  await other.goto(site.url);

  deploy("dist", folder);
  await page.bringToFront();
  await lookForUpdate(page);
  await expect(button(page, "Update")).toBeVisible();
  await page.reload();
  await expect(running(page)).toHaveAttribute("data-wasm", wasmOf(EARLIER));

  await button(page, "Update").click();
  await expect(running(page)).toHaveAttribute("data-wasm", wasmOf("dist"));
  await expect(feedback(page)).toHaveText("3 correct, 1 in the right spot");
  site.close();
  await emptyHttpCache(page);
  await expectHint(page);
  expect(await page.evaluate(() => caches.keys())).toContain("another site on this host");

  // The other tab goes on with the release that it has, worker and all.
  await other.goto(`${site.url}#/mastermind?seed=1`);
  await expectHint(other);
  await expect(running(other)).toHaveAttribute("data-wasm", wasmOf(EARLIER));
});

test("a half-deployed release is not taken", async ({ page, faults }, info) => {
  const folder = info.outputPath("site");
  deploy(EARLIER, folder);
  const site = await host(folder);
  await page.goto(site.url);
  await isKept(page);
  deploy("dist", folder);
  writeFileSync(`${folder}/${wasmOf("dist")}`, "cut short");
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
