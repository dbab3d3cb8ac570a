// Starts the app, or says in plain words why it cannot run.

const splash = /** @type {HTMLElement} */ (document.getElementById("splash"));
const message = /** @type {HTMLElement} */ (document.getElementById("splash-message"));

/** @param {string} reason */
function halt(reason) {
  message.textContent = reason;
  message.setAttribute("role", "alert");
  const menu = Object.assign(document.createElement("a"), { href: "./", textContent: "Main menu" });
  splash.append(menu);
  document.body.replaceChildren(splash);
}

async function start() {
  if (!("WebAssembly" in globalThis)) {
    halt("Sameseed needs WebAssembly, which this browser lacks or has turned off.");
    return;
  }
  const script = /** @type {HTMLElement} */ (document.querySelector("script[data-wasm]"));
  const { glue = "", wasm } = script.dataset;
  try {
    const app = await import(glue);
    await app.default({ module_or_path: wasm });
    splash.remove();
  } catch {
    if (!crashed) halt("Sameseed could not be downloaded. Check your connection, then reload.");
  }
}

let crashed = false;
addEventListener(
  "sameseed:panic",
  () => {
    crashed = true;
    halt("Something went wrong inside Sameseed. Reload to carry on: saved games are kept.");
  },
  { once: true },
);

start();
