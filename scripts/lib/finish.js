// Turns Trunk's output into a release: one stylesheet, small scripts with hashed names, packed wasm, a
// content security policy, and a service worker that knows every file.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync, transformSync } from "esbuild";
import { firstVisitFiles } from "./first-visit.js";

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
rewrite("boot.js", keep("boot.js", bootScript()));
rewrite("worker.js", keep("worker.js", minified(take("worker.js"))));
// The name keeps its ending, since some hosts and school filters treat `.xz` specially.
const [wasm] = /** @type {string[]} */ (page.match(/sameseed-\w+\.wasm/));
const packing = ["--stdout", "--check=crc32", "--lzma2=preset=9e,dict=1MiB,pb=0", wasm];
rewrite(wasm, keep("sameseed.xz.wasm", execFileSync("xz", packing, { maxBuffer: Infinity })));
rmSync(wasm);

rewrite("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><title>`);
writeFileSync("index.html", page);

const serviceWorker = take("sw.js");
const files = firstVisitFiles(".").map((name) => [
  name === "index.html" ? "./" : name,
  `sha256-${hash(readFileSync(name), "base64")}`,
]);
const release = { id: hash(files.join(), "hex").slice(0, 16), files };
writeFileSync("sw.js", minified(serviceWorker, { RELEASE: JSON.stringify(release) }));

function bootScript() {
  take("fetch-wasm.js");
  const contents = take("boot.js").replace("./fetch-wasm.js", "./fetch-packed-wasm.js") + take("updates.js");
  const stdin = { contents, resolveDir: fileURLToPath(new URL(".", import.meta.url)) };
  const bundle = buildSync({ stdin, bundle: true, format: "esm", write: false });
  return minified(bundle.outputFiles[0].text);
}

/** Reads a file and removes it. @param {string} name */
function take(name) {
  const text = readFileSync(name, "utf8");
  rmSync(name);
  return text;
}

/**
 * Writes a file under a name that holds its hash, and returns that name.
 * @param {string} name
 * @param {string | Buffer} content
 */
function keep(name, content) {
  const hashed = name.replace(".", `-${hash(content, "hex").slice(0, 16)}.`);
  writeFileSync(hashed, content);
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
