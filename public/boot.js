// Starts the app, or says in plain words why it cannot run.

import { fetchWasm } from "./fetch-wasm.js";

const splash = /** @type {HTMLElement} */ (document.getElementById("splash"));
const message = /** @type {HTMLElement} */ (document.getElementById("splash-message"));

/** @param {string} reason */
function halt(reason) {
  if (message.role === "alert") return;
  message.textContent = reason;
  message.role = "alert";
  splash.append(Object.assign(document.createElement("a"), { href: "./", textContent: "Main menu" }));
  document.body.replaceChildren(splash);
}

async function start() {
  const script = /** @type {HTMLElement} */ (document.querySelector("script[data-wasm]"));
  const { glue = "", wasm = "" } = script.dataset;
  const app = await import(glue);
  await app.default({ module_or_path: fetchWasm(wasm) });
  splash.remove();
  dispatchEvent(new Event("sameseed:started"));
}

/** A panic ends in a trap. @param {unknown} error */
function haltOnPanic(error) {
  if (error instanceof WebAssembly.RuntimeError) {
    halt("Something went wrong inside Sameseed. Reload to carry on: saved games are kept.");
  }
}

if (globalThis.WebAssembly) {
  addEventListener("error", (event) => haltOnPanic(event.error));
  addEventListener("unhandledrejection", (event) => haltOnPanic(event.reason));
  start().catch((error) => {
    haltOnPanic(error);
    halt("Sameseed could not be downloaded or started. Check your connection, then reload.");
  });
} else {
  halt("Sameseed needs WebAssembly, which this browser lacks or has turned off.");
}
