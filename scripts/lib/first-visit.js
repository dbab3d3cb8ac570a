import { readdirSync } from "node:fs";

/** Fetched only when someone installs the site, or follows the link to a licence. */
const ON_DEMAND = /^(icon-512\.png|licenses)/;

/** The files of a built site that a first visit downloads. @param {string} folder */
export function firstVisitFiles(folder) {
  return readdirSync(folder)
    .filter((name) => !ON_DEMAND.test(name))
    .sort();
}
