// Prints what a first visit downloads, which is all of dist/, and fails above the budget.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const BUDGET = 300_000;

const files = readdirSync("dist", { recursive: true, encoding: "utf8" })
  .filter((name) => name.includes("."))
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
