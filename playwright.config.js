import { defineConfig } from "@playwright/test";
import { launchOptions, SITE_PATH } from "./scripts/lib/site.js";

const port = Number(process.env.PORT ?? 4173);

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  forbidOnly: true,
  reporter: "list",
  use: { baseURL: `http://127.0.0.1:${port}${SITE_PATH}`, launchOptions, serviceWorkers: "block" },
  webServer: { command: `node scripts/lib/host.js ${port}`, port },
});
