// The Web Worker's script. Trunk puts the module of src/bin/worker.rs beside it.
// src/ui/browser/worker/thread.rs is the other end.

// @ts-expect-error: Trunk writes this file
import init, { run_job } from "./worker.js";

/** A job that throws becomes an error event in the page. @param {MessageEvent<[string, Uint8Array]>} event */
function run({ data: [name, job] }) {
  const output = run_job(name, job, (/** @type {number} */ share) => postMessage(share));
  postMessage(output, { transfer: [output.buffer] });
}

onmessage = run;
init().then(
  () => postMessage("ready"),
  () => postMessage("failed"),
);
