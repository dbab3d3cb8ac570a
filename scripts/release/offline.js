// Installs the service worker, and offers a new release once all of it is on the device.

/** @param {ServiceWorker} worker */
function offer(worker) {
  const banner = /** @type {HTMLElement} */ (document.getElementById("update"));
  const button = Object.assign(document.createElement("button"), { textContent: "Update" });
  button.onclick = () => {
    // Another tab may have taken the update already.
    if (worker.state !== "installed") return location.reload();
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    worker.postMessage("take over");
  };
  banner.replaceChildren("A new release is ready. Saved games are kept.", button);
}

const notSaved = Object.assign(document.createElement("footer"), {
  className: "notice",
  textContent: "Sameseed could not be saved for offline use, so it needs a connection. A reload tries again.",
});
const sayNotSaved = () => document.body.append(notSaved);

async function watch() {
  const registration = await navigator.serviceWorker.register("sw.js");
  const check = () => {
    if (registration.active && registration.waiting) offer(registration.waiting);
  };
  const follow = () => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () =>
      worker.state === "redundant" && !registration.active ? sayNotSaved() : check(),
    );
  };
  registration.onupdatefound = follow;
  follow();
  check();
  // Moving between pages changes only the hash, which prompts no check of the browser's own.
  document.onvisibilitychange = () => document.hidden || registration.update().catch(() => {});
}

/** Milliseconds without a download of the page's own, after which the user is taken to be waiting for nothing. */
const QUIET = 1000;

// A first offline copy would slow what the user is waiting for, so it waits for a quiet connection.
const waiting = new AbortController();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
function begin() {
  waiting.abort();
  // There is no service worker without HTTPS, or in some private windows.
  watch().catch(() => navigator.serviceWorker?.controller || sayNotSaved());
}
if (navigator.serviceWorker?.controller) {
  begin();
} else {
  addEventListener("sameseed:busy", () => clearTimeout(timer), waiting);
  addEventListener("sameseed:idle", () => (timer = setTimeout(begin, QUIET)), waiting);
}
