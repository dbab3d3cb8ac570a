// Shows the page that the address names, from the games' module or the classroom's, and downloads what they ask for.
// src/ui/browser/loader.rs is its other end. It is a plain script in the head of index.html, so that it cannot fail to
// load, and so that the first download starts before the styles are parsed. The braces keep its names out of `window`.

"use strict";
{
  /** @typedef {"games" | "classroom"} Name */
  /** @typedef {{ open_address(previous: string): void, close_page(): void }} PageModule */

  /** Every other address is the games' to open, or to explain. */
  const CLASSROOM_PATH = /^[#/]*(lab\/|assignment|(java|teach|check|pack|random)[#/]*(\?|$))/i;
  /** The games whose word lists are worth downloading beside the module. The page asks for them in any case. */
  const WORD_GAME_PATH = /^[#/]*(hangman|scramble|word-|platypotamus|daily)/i;
  /** The same for the code editor. */
  const EDITOR_PATH = /^[#/]*(java|assignment\/)/i;
  /** In the order that `words::load` takes them. */
  const WORD_LISTS = ["easy", "medium", "hard", "guesses"];
  /** The classroom's style sheets, in their order. The games do not download them. */
  const CLASSROOM_STYLES = [
    "labs",
    "tools",
    "java",
    "run-results",
    "terminal-colours",
    "editor",
    "debugger",
    "assignment",
    "class",
    "authoring",
    "course",
  ];
  /** A download that ends within this many milliseconds shows no progress. */
  const SHORT_WAIT = 300;

  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  /** A release build adds the folder's hash, and the size of the classroom's worker. */
  const { folder, workerBytes } = element("modules").dataset;

  /** These exist once the document is parsed. @type {HTMLElement} */
  let splash, /** @type {HTMLElement} */ message, /** @type {HTMLElement} */ progress;
  /** @type {Promise<string[]> | undefined} */
  let words;
  /** @type {Partial<Record<Name, Promise<PageModule>>>} */
  const pages = {};
  /** @type {Partial<Record<Name, Promise<WebAssembly.Module>>>} */
  const workers = {};
  /** @type {PageModule | undefined} */
  let shown;
  /** The module that the address belongs to, which may still be loading. @type {Name | undefined} */
  let wanted;
  let previousAddress = "";
  let visits = 0;
  let downloads = 0;
  let hasCrashed = false;

  /**
   * Fetches and reads a file. The offline copy waits until none of these is under way.
   * @template T
   * @param {string} address
   * @param {(response: Response) => Promise<T>} read
   */
  async function download(address, read) {
    downloads += 1;
    dispatchEvent(new Event("sameseed:busy"));
    try {
      const response = await fetch(address);
      if (!response.ok) throw new Error(`${address} gave status ${response.status}`);
      return await read(response);
    } finally {
      // The script that listens for this comes last in the document.
      await parsed;
      downloads -= 1;
      if (downloads === 0) dispatchEvent(new Event("sameseed:idle"));
    }
  }

  /** Browsers compile while they download only if the host names the file's type. @param {Response} response */
  const compile = async (response) =>
    response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());

  /** Downloads and compiles a large module, with a progress bar. @param {string} address */
  async function downloadWithProgress(address) {
    const bar = /** @type {HTMLProgressElement} */ (progress.querySelector("progress"));
    let received = 0;
    const counter = new WritableStream({
      write(bytes) {
        received += bytes.length;
        if (workerBytes) bar.value = received / Number(workerBytes);
      },
    });
    const timer = setTimeout(() => document.body.append(progress), SHORT_WAIT);
    try {
      const [, module] = await download(address, (response) =>
        Promise.all([response.clone().body?.pipeTo(counter), compile(response)]),
      );
      return module;
    } finally {
      clearTimeout(timer);
      progress.remove();
    }
  }

  /** A worker is restarted to cancel a job, so its module is compiled once and kept. @param {Name} name */
  function workerModule(name) {
    const address = `${folder}/${name}-worker_bg.wasm`;
    workers[name] ??= (
      name === "classroom" ? downloadWithProgress(address) : download(address, compile)
    ).catch((error) => {
      delete workers[name];
      throw error;
    });
    return workers[name];
  }

  /** @param {Name} name */
  function startWorker(name) {
    const worker = new Worker(`${folder}/worker.js`, { type: "module", name: `${name}-worker` });
    workerModule(name).then(
      (module) => worker.postMessage(module),
      () => worker.postMessage(null),
    );
    return worker;
  }

  const downloadWords = () =>
    (words ??= Promise.all(
      WORD_LISTS.map((name) => download(`${folder}/words/${name}.txt`, (response) => response.text())),
    ));

  const loadEditor = () => import(`./${folder}/editor.js`);

  async function loadClassroomStyles() {
    const sheet = async (/** @type {Response} */ response) =>
      new CSSStyleSheet().replace(await response.text());
    const sheets = await Promise.all(
      CLASSROOM_STYLES.map((name) => download(`${folder}/style/${name}.css`, sheet)),
    );
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, ...sheets];
  }

  /**
   * @param {Name} name
   * @returns {Promise<PageModule>}
   */
  async function loadPage(name) {
    const { script, wasm } =
      name === "games"
        ? element("games-module").dataset
        : { script: `./${folder}/classroom.js`, wasm: `${folder}/classroom_bg.wasm` };
    const [page, module] = await Promise.all([
      import(String(script)),
      download(String(wasm), compile),
      name === "classroom" && loadClassroomStyles(),
    ]);
    // The worker's download takes over the connection at once, while the page starts. A job reports any failure.
    if (name === "classroom") workerModule(name).catch(() => {});
    await page.default({ module_or_path: module });
    page.connect({
      startWorker: () => startWorker(name),
      moduleFile: (/** @type {string} */ file) =>
        download(`${folder}/${file}`, (response) => response.arrayBuffer()),
      editor: loadEditor,
      // The page asks again only if these failed or were wrong, so they are not kept.
      wordLists: () => downloadWords().finally(() => (words = undefined)),
    });
    return page;
  }

  /** @returns {Name} */
  const moduleOfAddress = () => (CLASSROOM_PATH.test(location.hash) ? "classroom" : "games");

  async function openAddress() {
    if (hasCrashed) return;
    const [visit, previous] = [++visits, previousAddress];
    const name = moduleOfAddress();
    previousAddress = location.hash;
    if (name !== wanted || !shown) {
      // The old page goes first, since it would otherwise write its own address back.
      shown?.close_page();
      [shown, wanted] = [undefined, name];
      progress.hidden = name !== "classroom";
      showSplash("Loading…");
      try {
        const page = await (pages[name] ??= loadPage(name));
        if (visit !== visits || hasCrashed) return;
        shown = page;
      } catch (error) {
        delete pages[name];
        crashOnTrap(error);
        if (visit !== visits || hasCrashed) return;
        return showSplash(
          "Sameseed could not be downloaded or started. Check your connection and that your browser is up to date, then reload.",
          error,
        );
      }
      splash.remove();
      splash.classList.add("between-pages");
    }
    shown.open_address(previous);
  }

  /**
   * @param {string} text
   * @param {unknown} [cause] makes it an error, and is shown for whoever reports that
   */
  function showSplash(text, cause) {
    message.textContent = text;
    while (message.nextSibling) message.nextSibling.remove();
    if (cause === undefined) {
      message.removeAttribute("role");
    } else {
      message.setAttribute("role", "alert");
      // The games can be opened without a reload, unless it is they that failed.
      const href = wanted === "classroom" && !hasCrashed ? "#/" : "./";
      document.title = "Sameseed";
      splash.append(
        Object.assign(document.createElement("a"), { href, textContent: "Main menu" }),
        Object.assign(document.createElement("p"), { className: "note", textContent: String(cause) }),
      );
    }
    if (!splash.isConnected) element("app").append(splash);
  }

  /** @param {unknown} cause */
  function crash(cause) {
    if (hasCrashed) return;
    hasCrashed = true;
    document.body.replaceChildren(splash);
    showSplash("Something went wrong inside Sameseed. Reload to carry on: saved games are kept.", cause);
  }

  /** A trap without a panic, such as running out of memory. @param {unknown} error */
  function crashOnTrap(error) {
    if (error instanceof WebAssembly.RuntimeError) crash(error);
  }

  function start() {
    [splash, message, progress] = ["splash", "splash-message", "download"].map(element);
    progress.remove();
    if (!window.WebAssembly)
      return showSplash("Sameseed needs WebAssembly, which this browser lacks or has turned off.", "");
    addEventListener("sameseed:panic", (event) => crash(/** @type {CustomEvent} */ (event).detail));
    addEventListener("error", (event) => crashOnTrap(event.error));
    addEventListener("unhandledrejection", (event) => crashOnTrap(event.reason));
    addEventListener("hashchange", openAddress);
    openAddress();
  }

  parsed.then(start);
  // Failures are reported when the page is opened.
  (pages[moduleOfAddress()] = loadPage(moduleOfAddress())).catch(() => {});
  if (WORD_GAME_PATH.test(location.hash)) downloadWords().catch(() => {});
  if (EDITOR_PATH.test(location.hash)) loadEditor().catch(() => {});
}
