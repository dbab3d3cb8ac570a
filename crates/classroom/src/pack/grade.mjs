#!/usr/bin/env node
// Marks programs with Sameseed's own checker, which is in grader/. README.txt says how to use it. This script decides
// nothing: it gives the checker access to files, to the terminal and, with --jdk, to javac and java.

import { spawnSync } from "child_process";
import fs from "fs";
import os from "os";
import path from "path";
import { fileURLToPath } from "url";

const folder = path.dirname(fileURLToPath(import.meta.url));
/** The students at whom the checker itself has failed, by their places in the class. @type {number[]} */
const failed = [];
/** @type {number | undefined} */
let current;

/** @param {string} file */
const absolute = (file) => path.resolve(file).split(path.sep).join("/");

/**
 * Lists each file with its size. An empty folder ends in a slash. Links inside a folder are not followed, because a
 * student's link could lead to the answers.
 * @param {string} file
 * @param {fs.Stats} status
 * @returns {[string, number][]}
 */
function walk(file, status) {
  if (!status.isDirectory()) return [[status.isFile() ? file : `${file} (could not be read)`, status.size]];
  const inside = fs.readdirSync(file).map((name) => `${file}/${name}`);
  return inside.length > 0 ? inside.flatMap((entry) => walk(entry, fs.lstatSync(entry))) : [[`${file}/`, 0]];
}

const host = {
  folder: () => absolute(folder),
  absolute,
  /** @param {string} file */
  list: (file) => JSON.stringify(walk(absolute(file), fs.statSync(file))),
  /** @param {string} file */
  read: (file) => fs.readFileSync(file),
  /** @type {(file: string, text: string, appends: boolean) => void} */
  write(file, text, appends) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text, { flag: appends ? "a" : "w" });
  },
  /** @param {string} file */
  remove: (file) => fs.rmSync(file, { recursive: true, force: true }),
  /** @param {string} text */
  print: (text) => process.stdout.write(text),
  /** @param {string} text */
  log: (text) => process.stderr.write(text),
  /** @param {number} student */
  begin: (student) => (current = student),
  /** @type {(uid?: number, gid?: number) => string} */
  temporaryFolder(uid, gid) {
    const made = fs.mkdtempSync(path.join(os.tmpdir(), "sameseed-"));
    if (uid !== undefined && gid !== undefined) fs.chownSync(made, uid, gid);
    return absolute(made);
  },
  /** @param {string} json */
  execute(json) {
    const { program, args, cwd, input, seconds, maxBuffer, user } = JSON.parse(json);
    const [uid, gid] = user || [];
    const env = user ? { PATH: process.env.PATH, LANG: "C.UTF-8" } : process.env;
    const options = { cwd, input, maxBuffer, uid, gid, env, timeout: 1000 * seconds };
    const { status, stdout, stderr, error } = spawnSync(program, args, { ...options, killSignal: "SIGKILL" });
    // A program need not read all of its input.
    const failure = error && !error.message.includes("EPIPE") ? error.message : null;
    return JSON.stringify({ status, stdout: String(stdout || ""), stderr: String(stderr || ""), failure });
  },
};

async function main() {
  if (parseInt(process.versions.node) < 18) throw new Error("This needs Node 18 or later, from nodejs.org.");
  const module = fs.readFileSync(path.join(folder, "grader", "checker.wasm"));
  for (;;) {
    // After a failure the checker's memory cannot be trusted, so each attempt loads it anew.
    const checker = await import(`./grader/checker.mjs?attempt=${failed.length}`);
    checker.initSync({ module });
    try {
      return checker.grade(process.argv.slice(2), host, failed);
    } catch (error) {
      if (current === undefined || failed.includes(current)) throw error;
      failed.push(current);
      host.log(`\nThe checker failed on one program (${error}). Starting again without it.\n`);
    }
  }
}

main().then(
  (status) => (process.exitCode = status),
  (error) => {
    host.log(`${error.message}\n`);
    process.exitCode = 2;
  },
);
