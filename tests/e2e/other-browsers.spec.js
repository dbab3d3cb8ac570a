// The release site in Firefox and WebKit. Playwright drives only its own builds of these, so this uses WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "@playwright/test";
import { host } from "../../scripts/lib/site.js";

const ENTER = "\ue007";
const BROWSERS = {
  Firefox: { command: ["geckodriver"], capabilities: { "moz:firefoxOptions": { args: ["-headless"] } } },
  WebKit: { command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], capabilities: {} },
};

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name} plays, runs jobs in the worker, downloads the wasm once, and works offline`, async () => {
    test.slow();
    const site = await host("dist");
    const { open, type, click, text, run, close } = await drive(browser);
    const expectText = (selector) => expect.poll(() => text(selector), { timeout: 20_000 });
    try {
      await open(`${site.url}#/guess?seed=0`);
      for (const guess of [50, 61]) await type(".play-area input", `${guess}${ENTER}`);
      await expectText("[aria-label=Feedback]").toBe("GOT IT IN 2 GUESSES!! The number was 61.");
      await expectText(".review").toContain("75");

      await open(`${site.url}#/lab/array?seed=0`);
      await type("[aria-label='Console input']", `100000${ENTER}`);
      await expectText("[role=log]").toContain("99,980 more");

      await expect.poll(() => run("return navigator.serviceWorker.controller?.state")).toBe("activated");
      // Under automation WebKit has no HTTP cache, so there the service worker downloads its own copy.
      const byPage = site.requested.slice(0, site.requested.indexOf("sw.js"));
      expect(byPage.filter((name) => /^sameseed.*wasm$/.test(name))).toHaveLength(1);
      site.close();
      await open(`${site.url}?offline#/check`);
      await click("//button[.='Try a faulty example']");
      await expectText("[aria-label=Verdict]").toMatch(/^Differs/);
    } finally {
      site.close();
      await close();
    }
  });
}

async function drive({ command: [program, ...options], capabilities }) {
  const port = await freePort();
  const driver = spawn(program, [...options, `--port=${port}`], { detached: true, stdio: "ignore" });
  async function call(path, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  }
  await expect(() => call("status", undefined, "GET")).toPass({ timeout: 20_000 });
  const alwaysMatch = { ...capabilities, timeouts: { implicit: 20_000 } };
  const session = `session/${(await call("session", { capabilities: { alwaysMatch } })).sessionId}`;
  async function find(using, value) {
    return `${session}/element/${Object.values(await call(`${session}/element`, { using, value }))[0]}`;
  }
  const run = (script, ...args) => call(`${session}/execute/sync`, { script, args });
  return {
    run,
    open: (url) => call(`${session}/url`, { url }),
    type: async (selector, text) => call(`${await find("css selector", selector)}/value`, { text }),
    click: async (path) => call(`${await find("xpath", path)}/click`, {}),
    text: (selector) => run("return document.querySelector(arguments[0])?.textContent ?? ''", selector),
    close: () => call(session, undefined, "DELETE").finally(() => process.kill(-driver.pid)),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
