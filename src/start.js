// Starts the app, or says in plain words why it cannot run. It is part of the page, so it cannot fail to load.

const splash = /** @type {HTMLElement} */ (document.getElementById("splash"));
const message = /** @type {HTMLElement} */ (document.getElementById("splash-message"));

/**
 * @param {string} reason
 * @param {unknown} cause for whoever reports it
 */
function halt(reason, cause) {
  if (message.getAttribute("role") === "alert") return;
  message.textContent = reason;
  message.setAttribute("role", "alert");
  splash.append(
    Object.assign(document.createElement("a"), { href: "./", textContent: "Main menu" }),
    Object.assign(document.createElement("p"), { className: "note", textContent: String(cause) }),
  );
  document.body.replaceChildren(splash);
}

/** @param {unknown} cause */
function haltOnPanic(cause) {
  halt("Something went wrong inside Sameseed. Reload to carry on: saved games are kept.", cause);
}

/** A trap without a panic, such as running out of memory. @param {unknown} error */
function haltOnTrap(error) {
  if (error instanceof WebAssembly.RuntimeError) haltOnPanic(error);
}

async function start() {
  const link = /** @type {HTMLLinkElement} */ (document.getElementById("app"));
  // @ts-expect-error: Trunk.toml starts this download
  const [app, wasm] = await Promise.all([import(link.href), window.wasmDownload]);
  await app.default({ module_or_path: wasm });
  splash.remove();
  dispatchEvent(new Event("sameseed:started"));
}

if (window.WebAssembly) {
  addEventListener("sameseed:panic", (event) => haltOnPanic(/** @type {CustomEvent} */ (event).detail));
  addEventListener("error", (event) => haltOnTrap(event.error));
  addEventListener("unhandledrejection", (event) => haltOnTrap(event.reason));
  start().catch((error) => {
    haltOnTrap(error);
    halt(
      "Sameseed could not be downloaded or started. Check your connection and that your browser is up to date, then reload.",
      error,
    );
  });
} else {
  halt("Sameseed needs WebAssembly, which this browser lacks or has turned off.", "");
}
