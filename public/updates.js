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

async function watch() {
  const registration = await navigator.serviceWorker.register("sw.js");
  const check = () => registration.active && registration.waiting && offer(registration.waiting);
  const follow = () => registration.installing?.addEventListener("statechange", check);
  registration.onupdatefound = follow;
  follow();
  check();
  // Moving between pages changes only the hash, which prompts no check of the browser's own.
  document.onvisibilitychange = () => document.hidden || registration.update().catch(() => {});
}

// Without a service worker, as in some private windows, the site works online only.
addEventListener("sameseed:started", () => watch().catch(() => {}));
