// Turns Trunk's output into a release: one stylesheet, small scripts with hashed names, a content
// security policy, and a service worker that knows every file.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { transformSync } from "esbuild";

const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'none'";

process.chdir(process.argv[2]);
let page = take("index.html");

const sheets = [...page.matchAll(/<link [^>]*?href="?\.\/([\w-]+\.css)[^>]*>/g)];
const style = transformSync(sheets.map(([, name]) => take(name)).join("\n"), { loader: "css", minify: true });
const styleLink = `<link rel="stylesheet" href="${keep("style.css", style.code)}">`;
sheets.forEach(([link], index) => rewrite(link, index === 0 ? styleLink : ""));

const [glue] = /** @type {string[]} */ (page.match(/sameseed-\w+\.js/));
rewrite(glue, keep("sameseed.js", minified(take(glue))));
rewrite("boot.js", keep("boot.js", minified(take("boot.js") + take("updates.js"))));
rewrite("worker.js", keep("worker.js", minified(take("worker.js"))));
rewrite("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><title>`);
writeFileSync("index.html", page);

const serviceWorker = take("sw.js");
const files = readdirSync(".", { recursive: true, encoding: "utf8" })
  .filter((name) => name.includes("."))
  .sort()
  .map((name) => [name === "index.html" ? "./" : name, `sha256-${hash(readFileSync(name), "base64")}`]);
const release = { id: hash(files.join(), "hex").slice(0, 16), files };
writeFileSync("sw.js", minified(serviceWorker, { RELEASE: JSON.stringify(release) }));

/** Reads a file and removes it. @param {string} name */
function take(name) {
  const text = readFileSync(name, "utf8");
  rmSync(name);
  return text;
}

/**
 * Writes a file under a name that holds its hash, and returns that name.
 * @param {string} name
 * @param {string} text
 */
function keep(name, text) {
  const hashed = name.replace(".", `-${hash(text, "hex").slice(0, 16)}.`);
  writeFileSync(hashed, text);
  return hashed;
}

/**
 * @param {string} from
 * @param {string} to
 */
function rewrite(from, to) {
  if (!page.includes(from)) throw new Error(`index.html has no ${from}`);
  page = page.replaceAll(from, to);
}

/**
 * @param {string} script
 * @param {Record<string, string>} [define]
 */
function minified(script, define) {
  return transformSync(script, { minify: true, format: "esm", target: "es2022", define }).code;
}

/**
 * @param {string | Buffer} content
 * @param {"hex" | "base64"} encoding
 */
function hash(content, encoding) {
  return createHash("sha256").update(content).digest(encoding);
}
