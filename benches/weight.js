// What a first visit downloads, by file and within the wasm.

import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { heading, row } from "./report.js";

const WORD_LISTS = "src/engine/words/lists";
const HEADER_LENGTH = 8;
const DATA_SECTION = 11;

export function weight() {
  heading("Weight");
  const { status } = spawnSync(process.execPath, ["scripts/lib/weight.js"], { stdio: "inherit" });
  // A site over its budget fails the run, but is still measured.
  if (status !== 0) process.exitCode = 1;

  const [wasm] = filesIn("dist", ".wasm");
  const { code, data } = split(xz("--decompress", wasm));
  const lists = filesIn(WORD_LISTS, ".txt").map((list) => list.toString("latin1"));
  const otherData = lists.reduce(without, data.toString("latin1"));

  heading("The wasm, each part packed alone", "raw", "xz");
  for (const [label, bytes] of Object.entries({
    Code: code,
    "Word lists": Buffer.from(lists.join(""), "latin1"),
    "Other data": Buffer.from(otherData, "latin1"),
  })) {
    row(
      label,
      ...[bytes, xz("--lzma2=preset=9e,pb=0", bytes)].map(({ length }) => `${(length / 1000).toFixed(1)} KB`),
    );
  }
}

/**
 * @param {string} option
 * @param {Buffer} input
 */
const xz = (option, input) => execFileSync("xz", [option], { input, maxBuffer: Infinity });

/**
 * @param {string} folder
 * @param {string} extension
 */
function filesIn(folder, extension) {
  return readdirSync(folder)
    .filter((name) => name.endsWith(extension))
    .map((name) => readFileSync(`${folder}/${name}`));
}

/**
 * @param {string} data
 * @param {string} list
 */
function without(data, list) {
  if (!data.includes(list)) throw new Error(`The wasm does not hold ${WORD_LISTS} as plain text.`);
  return data.replace(list, "");
}

/**
 * A module's data section, and all the rest. A section is a byte for its kind, its length in LEB128, and its content.
 * @param {Buffer} wasm
 */
function split(wasm) {
  for (let at = HEADER_LENGTH; at < wasm.length;) {
    const kind = wasm[at++];
    let length = 0;
    for (let shift = 0, goesOn = true; goesOn; shift += 7) {
      length |= (wasm[at] & 0x7f) << shift;
      goesOn = wasm[at++] > 0x7f;
    }
    if (kind === DATA_SECTION) {
      const code = Buffer.concat([wasm.subarray(0, at), wasm.subarray(at + length)]);
      return { code, data: wasm.subarray(at, at + length) };
    }
    at += length;
  }
  throw new Error("The wasm has no data section.");
}
