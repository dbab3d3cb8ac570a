// What the tests of a teacher's pages share.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const link = (scope, name) => scope.getByRole("link", { name, exact: true });
export const marks = (page) => page.getByRole("table", { name: "Marks" });
export const markCells = (page) => marks(page).locator("> tbody > tr:not(.unfolded) > td:nth-child(2)");
export const progress = (page) => page.getByRole("status", { name: "Progress" });
export const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export function folderOf(files, info, name = "class") {
  const folder = info.outputPath(name);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

export function zipOf(files, info, name = "class") {
  const zip = info.outputPath(`${name}.zip`);
  execFileSync("jar", ["cfM", zip, "-C", folderOf(files, info, name), "."]);
  return zip;
}

/** The keys that the classroom has in IndexedDB. */
export const storedEntries = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("sameseed"));
    return result(database.transaction("entries").objectStore("entries").getAllKeys()).finally(() =>
      database.close(),
    );
  });
