// The script of both Web Workers. A worker's name is that of its binary in src/bin, whose files Trunk puts beside this one.
// src/start.js sends the compiled module, and src/ui/browser/worker/thread.rs then sends the jobs.

/** @type {Promise<WebAssembly.Module | null>} */
const module = new Promise((resolve) => (onmessage = ({ data }) => resolve(data)));

async function start() {
  const [{ default: init, run_job }, compiled] = await Promise.all([import(`./${self.name}.js`), module]);
  if (!compiled) throw new Error("The worker's module could not be downloaded.");
  await init({ module_or_path: compiled });
  // A job that throws becomes an error event in the page.
  onmessage = (/** @type {MessageEvent<[string, Uint8Array]>} */ { data: [name, job] }) => {
    const output = run_job(name, job, (/** @type {number} */ share) => postMessage(share));
    postMessage(output, { transfer: [output.buffer] });
  };
}

start().then(
  () => postMessage("ready"),
  () => postMessage("failed"),
);
