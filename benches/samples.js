// The model-written programs of crates/classroom/tests/assignments.

import { readFileSync } from "node:fs";

export const ASSIGNMENTS = ["guess", "circler", "clamper", "range", "usernamer", "ticker", "crossworder"];

/**
 * @param {string[]} folders
 * @param {string} assignment
 */
export function samples(folders, assignment) {
  const texts = folders.map((folder) =>
    readFileSync(`crates/classroom/tests/assignments/${folder}/${assignment}.txt`, "utf8"),
  );
  return texts.flatMap((text) => text.split(/^\/\/\/\/ .*\n/m).slice(1));
}
