// Keeps one whole release on the device. service-worker.js defines RELEASE.
/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{ id: string, files: [address: string, integrity: string][] }} */
// @ts-expect-error: defined at build time
const release = RELEASE;

// Sites on one host share their caches.
const PREFIX = `sameseed ${worker.registration.scope} `;
const CACHE = PREFIX + release.id;

/** Fails unless every file is this release's own, so that a half-deployed site is never kept. */
async function install() {
  // One file at a time, so that a page which is opened meanwhile gets most of the connection.
  /** @type {Response[]} */
  const responses = [];
  for (const [address, integrity] of release.files) {
    // The page has just fetched some of them; only a stale copy is fetched again.
    const get = (/** @type {RequestCache} */ cache) => fetch(address, { integrity, cache, priority: "low" });
    responses.push(await get("force-cache").catch(() => get("reload")));
  }
  const cache = await caches.open(CACHE);
  await Promise.all(release.files.map(([address], index) => cache.put(address, responses[index])));
}

/** Another tab may still run an older release, so old caches go only when there is none. */
async function activate() {
  const tabs = await worker.clients.matchAll();
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  if (tabs.length <= 1) await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  // Scripts and wasm have their content's hash in their addresses, so any cache's copy is the right one.
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  return kept ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
worker.addEventListener("message", () => worker.skipWaiting());
