// The model-written programs of crates/classroom/tests/assignments.

import { readFileSync } from "node:fs";

export const SHEETS = ["guess", "circler", "clamper", "range", "usernamer", "ticker", "crossworder"];

/**
 * @param {string[]} folders
 * @param {string} sheet
 */
export function samples(folders, sheet) {
  const texts = folders.map((folder) =>
    readFileSync(`crates/classroom/tests/assignments/${folder}/${sheet}.txt`, "utf8"),
  );
  return texts.flatMap((text) => text.split(/^\/\/\/\/ .*\n/m).slice(1));
}
