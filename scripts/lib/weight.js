// Prints what a first visit downloads from dist/, and fails above the budget.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { firstVisitFiles } from "./first-visit.js";

const BUDGET = 300_000;

const files = firstVisitFiles("dist")
  .map((name) => ({ name, bytes: gzipSync(readFileSync(`dist/${name}`)).length }))
  .sort((a, b) => b.bytes - a.bytes);
const total = files.reduce((sum, { bytes }) => sum + bytes, 0);

for (const { name, bytes } of [...files, { name: `in all, of ${BUDGET / 1000} KB allowed`, bytes: total }]) {
  console.log(`${(bytes / 1000).toFixed(1).padStart(7)} KB gzipped  ${name}`);
}
if (total > BUDGET) {
  console.error("The site is over its budget.");
  process.exitCode = 1;
}
