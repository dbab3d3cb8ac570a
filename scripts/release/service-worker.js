// Writes sw.js, which knows every file of one release.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";

/** @param {string} site */
export function writeServiceWorker(site) {
  const files = digestsOf(site)
    .filter(([name]) => name !== "sw.js")
    // They are fetched in this order, which leaves the two large files of the classroom until last.
    .sort(([one], [other]) => statSync(join(site, one)).size - statSync(join(site, other)).size)
    .map(([name, integrity]) => [name === "index.html" ? "./" : name, integrity]);
  const script = readFileSync(new URL("sw.js", import.meta.url), "utf8");
  writeFileSync(
    join(site, "sw.js"),
    `const RELEASE = ${JSON.stringify({ id: idOf(files), files })};\n${script}`,
  );
}

/** Each file's address within the folder, with its digest. @param {string} folder */
export function digestsOf(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort()
    .map((name) => [name.replaceAll(sep, "/"), digest(readFileSync(join(folder, name)))]);
}

/** As a security policy or an integrity check writes it. @param {string | Buffer} content */
export const digest = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** @param {string[][]} digests */
export const idOf = (digests) => createHash("sha256").update(digests.join()).digest("hex").slice(0, 16);
