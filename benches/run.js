// Prints the whole report, or only the parts named as arguments. It measures what scripts/bench has built.

import { cpus } from "node:os";
import { array } from "./array.js";
import { assignment } from "./assignment.js";
import { classCheck } from "./class-check.js";
import { coach } from "./coach.js";
import { course } from "./course.js";
import { dice } from "./dice.js";
import { java, library } from "./java.js";
import { keys } from "./keys.js";
import { loading } from "./loading.js";
import { marks } from "./marks.js";
import { methods } from "./methods.js";
import { pages } from "./pages.js";
import { record } from "./record.js";
import { solver } from "./solver.js";
import { openSite } from "./visit.js";
import { yardstick } from "./yardstick.js";

/** @type {Record<string, (site: import("./visit.js").Sites) => void | Promise<void>>} */
const PARTS = {
  loading,
  keys,
  pages,
  coach,
  solver,
  dice,
  array,
  classCheck,
  record,
  java,
  library,
  assignment,
  methods,
  marks,
  course,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(", ")}.`);

const site = await openSite();
try {
  console.log(`${cpus().length} cores of ${cpus()[0].model}, Chromium ${site.browser.version()}`);
  await yardstick(site);
  for (const name of names) await PARTS[name](site);
} finally {
  await site.close();
}
