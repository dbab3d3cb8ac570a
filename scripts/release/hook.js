// Trunk's last step in a release build: offline use, and the security policy.

import { readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { digest, digestsOf, idOf, writeServiceWorker } from "./service-worker.js";

const site = String(process.env.TRUNK_STAGING_DIR);
let page = readFileSync(join(site, "index.html"), "utf8");

// Trunk hashes only the games' module, so a cache could pair the other files with another release's page.
const workerBytes = statSync(join(site, "modules/classroom-worker_bg.wasm")).size;
const modules = `modules-${idOf(digestsOf(join(site, "modules")))}`;
renameSync(join(site, "modules"), join(site, modules));
rewrite(/data-folder="?modules"?/, `data-folder="${modules}" data-worker-bytes="${workerBytes}"`);

page += `<script type="module">${readFileSync(new URL("offline.js", import.meta.url), "utf8")}</script>`;

const policy = [
  "default-src 'self'",
  `script-src 'self' 'wasm-unsafe-eval' ${inlineSources("script")}`,
  `style-src ${inlineSources("style")}`,
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
];
rewrite(/<title>/, `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}"><title>`);

writeFileSync(join(site, "index.html"), page);
writeServiceWorker(site);

/** What lets the page's own elements with this tag run, and no others. @param {string} tag */
function inlineSources(tag) {
  const elements = page.matchAll(RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "gs"));
  return [...elements].map(([, content]) => `'${digest(content)}'`).join(" ");
}

/**
 * @param {RegExp} from
 * @param {string} to
 */
function rewrite(from, to) {
  if (!from.test(page)) throw new Error(`index.html has no ${from}`);
  page = page.replace(from, to);
}
