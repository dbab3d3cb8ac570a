// What the browser tests, the benchmark and the screenshots share: a static host and a browser.

import { execSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import compression from "compression";
import express from "express";

/** Not the root, so that an absolute address in the site would fail. */
export const SITE_PATH = "/any/sub/path/";

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
  args: ["--disable-quic"],
};

/**
 * Serves a folder as GitHub Pages would: gzipped, and cached for ten minutes.
 * @param {string} folder
 * @param {number} [port] any free one by default
 */
export async function host(folder, port = 0) {
  const app = express().use((request, _, next) => {
    // The middleware would prefer Brotli, which Pages lacks.
    request.headers["accept-encoding"] = "gzip";
    next();
  });
  app.use(compression({ filter: () => true }));
  /** @type {string[]} */
  const requested = [];
  app.use(SITE_PATH, (request, _, next) => {
    requested.push(request.path.slice(1) || "index.html");
    next();
  });
  app.use(SITE_PATH, express.static(folder, { maxAge: "10m" }));
  const server = createServer(app).listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${SITE_PATH}`,
    requested,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
