// Runs long jobs. The page hands over its own compiled module, so the two are always the same release
// and the engine is downloaded once.

/** @typedef {{ run_job(name: string, job: Uint8Array, progress: (share: number) => void): Uint8Array<ArrayBuffer> }} App */

/**
 * @param {string} glue
 * @param {WebAssembly.Module} module
 * @returns {Promise<App>}
 */
async function load(glue, module) {
  const app = await import(glue);
  await app.default({ module_or_path: module });
  return app;
}

onmessage = ({ data: [glue, module] }) => {
  const app = load(glue, module);
  onmessage = async ({ data: [name, job, isFile] }) => {
    try {
      const output = (await app).run_job(name, job, (share) => postMessage(share));
      // A blob reaches the page without being copied.
      postMessage(isFile ? new Blob([output], { type: "text/plain" }) : output);
    } catch (error) {
      // Unlike a rejected promise, this reaches the page.
      reportError(String(error));
    }
  };
};
