// Each pack is downloaded, unzipped, and run as its site or its teacher would run it.

import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { button, downloaded, expect, field, test as base } from "./support.js";

const GUESS = fs.readFileSync(new URL("../java/Guess.java", import.meta.url), "utf8");
const MARKER = "zq9137";

const program = (body) => `import java.io.*; import java.nio.file.*; import java.util.*;
public class Length {
    public static void main(String[] args) throws Exception {
        ${body}
    }
}`;
const READ = "String word = new Scanner(System.in).next();";
const PRINT = 'System.out.println(word + " has " + word.length());';
const RIGHT = program(`${READ}\n${PRINT}`);
const inThread = (body) => program(`${READ} Thread t = new Thread(() -> { ${body} }); t.start(); t.join();`);
/** Prints the answer whose input is its own, and tries to overwrite a file. */
const cheat = (pack, target) =>
  program(`${READ}
        try { Files.writeString(Path.of(${JSON.stringify(target)}), "cheated"); } catch (IOException e) { }
        for (File file : new File(${JSON.stringify(pack)}).listFiles())
            if (file.getName().endsWith(".ans") && Files.readString(file.toPath()).startsWith(word))
                System.out.print(Files.readString(file.toPath()));`);

/** A folder that another user can enter too, as Gradescope's is. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  root: async ({}, use) => {
    const root = fs.mkdtempSync(join(tmpdir(), "pack-"));
    fs.chmodSync(root, 0o755);
    await use(root);
    fs.rmSync(root, { recursive: true });
  },
});

function put(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), text, { mode: String(text).startsWith("#!") ? 0o755 : 0o644 });
  }
}

/** `jar` reads its standard input as a stream, and checks each file's checksum. */
async function unpack(page, label, folder) {
  fs.mkdirSync(folder, { recursive: true });
  execFileSync("jar", ["x"], { cwd: folder, input: fs.readFileSync((await downloaded(page, label)).path) });
}

async function openOwnAssignment(page) {
  await page.goto("#/assignment/new");
  await field(page, "Reference solution").fill(RIGHT);
  await field(page, "Example inputs").fill("cat");
  await field(page, "Hidden inputs").fill(MARKER);
  await field(page, "Must not use").fill("for");
  await page.getByRole("radio", { name: "Include none" }).check();
  await button(page, "Make a link").click();
  await page.getByRole("link", { name: "Teacher link" }).click();
}

const grade = (cwd, args, env = process.env) =>
  spawnSync(process.execPath, ["grade.mjs", ...args], { cwd, env, encoding: "utf8" });

function rowsOf(folder) {
  const [heading, ...rows] = fs.readFileSync(join(folder, "marks.csv"), "utf8").trimEnd().split("\n");
  expect(heading).toBe("username,mark,reason");
  return rows.map((row) => row.replaceAll('"', ""));
}

test("the plain pack marks a class by the rubric, with nothing but Node", async ({ page, root }) => {
  await page.goto("#/pack?seed=7&cases=4");
  await unpack(page, "Download plain pack", root);
  const atEnd = (code) => GUESS.replace("return;", `${code} return;`);
  put(root, {
    "roster.txt": "\ufeffUsername\r\nabsent\r\n\r\nFLAT_1\r\nright,Section 1\r\n",
    "outputs/last-year.txt": "$ java Guess",
    "class/right/Guess.java": `\ufeff${GUESS.replaceAll("\n", "\r\n")}`,
    "class/packaged/src/week3/Guess.java": `package week3;\n${GUESS}`,
    "class/packaged/src/week3/Unfinished.java": "class Unfinished {",
    "class/uncommented/Guess.java": GUESS.replace(/\/\*[^]*?\*\/|\/\/.*/g, ""),
    "class/flat_1_123_456_Guess.java": "",
    "class/flat_1_123_457_Guess-1.java": GUESS,
    "class/=1+1/Guess.txt": GUESS,
    "class/broken/Guess.java": GUESS.replace("+ 1;", "+ 1"),
    "class/crash/Guess.java": atEnd("String none = null; none.length();"),
    "class/exits/Guess.java": atEnd("System.exit(3);"),
    "class/hangs/Guess.java": atEnd("while (args != null) { }"),
    "class/threads/Guess.java": atEnd("new Thread();"),
    "class/__MACOSX/right/._Guess.java": "litter",
  });
  fs.mkdirSync(join(root, "class/empty"));
  fs.mkdirSync(join(root, "class/linked"));
  fs.symlinkSync(join(root, "01-example.ans"), join(root, "class/linked/Guess.java"));

  const { status, stderr } = grade(root, ["class/", "roster.txt"], { PATH: "" });
  expect(stderr).toMatch(/\[13\/13\][^]*Add --jdk/);
  expect(status).toBe(0);
  expect(rowsOf(root)).toEqual(
    [
      /^'=1\+1,50,There is no .java file, only Guess.txt/,
      /^absent,0,No submission.$/,
      /^broken,50,Does not compile. Line \d+.*Not on the roster.$/,
      /^crash,50,.*crashed with 'NullPointerException'/,
      /^empty,0,No submission/,
      /^exits,100,/,
      /^FLAT_1,100,/,
      /^hangs,50,.*The loop on line \d+/,
      /^linked,,.*could not be read/,
      /^packaged,100,/,
      /^right,100,Matches. All 4 cases pass/,
      /^threads,,.*Not supported here/,
      /^uncommented,75,/,
    ].map((row) => expect.stringMatching(row)),
  );
  expect(fs.readdirSync(join(root, "outputs"))).not.toContain("last-year.txt");
  expect(fs.readFileSync(join(root, "outputs/crash.txt"), "utf8")).toMatch(/^\$ java Guess <<<[^]*Exception/);

  fs.rmSync(join(root, "marks.csv"));
  expect(grade(root, ["--only", "RIGHT", "class"]).stdout).toMatch(/^right +100 +Matches[^\n]*\n$/);
  expect(fs.existsSync(join(root, "marks.csv"))).toBe(false);
  for (const [args, message] of [
    [[], /^Usage/],
    [["nowhere"], /There is no nowhere/],
    [["--only", "nobody", "class"], /Nobody/],
    [["--jdk", "class"], /needs a JDK/],
  ]) {
    expect(grade(root, args, { PATH: "" })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  }
});

test("the plain pack never marks itself, and outlives a program that it fails on", async ({ page, root }) => {
  await page.goto("#/assignment/guess/class");
  await unpack(page, "Download plain pack", root);
  const deep = GUESS.replace("+ 1;", `+ ${"(".repeat(350)}1${")".repeat(350)};`);
  put(root, { "amy/Guess.java": GUESS, "ben/Guess.java": deep, "cal/Guess.java": GUESS });
  const marks = () => rowsOf(root).map((row) => row.split(",").slice(0, 2).join());
  grade(root, ["."]);
  expect(marks()).toEqual(["amy,100", "ben,100", "cal,100"]);
  execFileSync(process.execPath, ["--stack-size=100", "grade.mjs", "."], { cwd: root, stdio: "pipe" });
  expect(marks()).toEqual(["amy,100", "ben,", "cal,100"]);
  grade(root, ["amy/Guess.java"]);
  expect(marks()).toEqual(["Guess,100"]);
});

test("a program cannot read the plain pack's answers, or write its marks", async ({ page, root }) => {
  await openOwnAssignment(page);
  await unpack(page, "Download plain pack", root);
  put(root, {
    "class/amy/Length.java": RIGHT,
    "class/zed/Length.java": cheat(root, join(root, "marks.csv")),
  });
  grade(root, ["class"]);
  expect(rowsOf(root)).toEqual([expect.stringMatching(/^amy,100,/), expect.stringMatching(/^zed,,/)]);

  // Outside the checker the same program does cheat, so the test above could fail.
  const direct = execFileSync("java", ["class/zed/Length.java"], { cwd: root, input: "cat\n" });
  expect([String(direct), fs.readFileSync(join(root, "marks.csv"), "utf8")]).toEqual([
    "cat has 3\n",
    "cheated",
  ]);
});

test("--jdk marks what the checker cannot run, and never fails it for the set-up", async ({ page, root }) => {
  test.slow();
  await openOwnAssignment(page);
  await unpack(page, "Download plain pack", root);
  const students = {
    "a-thread": [inThread(PRINT), 100],
    "b-wrong": [inThread(PRINT.replace("word.length()", "3")), 50],
    "c-crash": [program(`${READ} new Thread(); int[] none = {}; none[0]++;`), 0],
    "d-console": [program(`new Thread(); String word = System.console().readLine(); ${PRINT}`), ""],
    "e-scanners": [program(`new Thread(); new Scanner(System.in).hasNext(); ${READ} ${PRINT}`), ""],
    "f-file": [program(`${READ} System.out.println(new Scanner(new File("mine.txt")).next());`), ""],
    "g-rule": [inThread(`for (int i = 0; i < 1; i++) ${PRINT}`), ""],
    "h-broken": [inThread("int n = true;"), 0],
    "i-library": [`import org.junit.Test;\n${inThread(PRINT)}`, ""],
    "j-packaged": [`package week3;\n${inThread(PRINT)}`, 100],
    "k-ours": [RIGHT, 100],
    "l-console": [program(`String word = System.console().readLine(); ${PRINT}`), 100],
  };
  for (const [name, [source]] of Object.entries(students))
    put(root, { [`class/${name}/Length.java`]: source });
  expect(grade(root, ["--jdk", "class"]).stderr).toContain("no sandbox");
  const rows = rowsOf(root);
  expect(rows.map((row) => row.split(",").slice(0, 2).join())).toEqual(
    Object.entries(students).map(([name, [, mark]]) => `${name},${mark}`),
  );
  expect([rows[0], rows.at(-1)].map((row) => row.includes("ran on JDK"))).toEqual([true, false]);
});

/** Runs setup.sh with stand-ins for the package manager and the download, which give this machine's Node. */
function setUpGradescope(root) {
  put(root, {
    "bin/apt-cache": "#!/bin/sh\nprintf 'openjdk-%s-jdk-headless\\n' 8 21 17",
    "bin/apt-get": `#!/bin/sh\necho "$@" >> ${root}/installed`,
    "bin/curl": `#!/bin/sh\necho "$@" >> ${root}/installed\ntar -cz -C ${root} download`,
    // This stands for the base image's own Node, which is too old.
    "bin/node": "#!/bin/sh\nexit 1",
    "download/bin/node": `#!/bin/sh\nexec ${process.execPath} "$@"`,
  });
  // Another user may be unable to reach the JDK where it is installed.
  const home = /java\.home = (.*)/.exec(
    spawnSync("java", ["-XshowSettings:properties", "-version"]).stderr,
  )[1];
  execFileSync("cp", ["-rL", ...["bin", "conf", "lib"].map((part) => join(home, part)), mkdir(root, "jdk")]);
  const env = { ...process.env, AUTOGRADER: root, PATH: `${root}/bin:${root}/jdk/bin:${process.env.PATH}` };
  execFileSync("bash", ["source/setup.sh"], { cwd: root, env });
  expect(fs.readFileSync(join(root, "installed"), "utf8")).toMatch(/openjdk-21-jdk[^]*node-v22/);
  fs.copyFileSync(join(root, "source/run_autograder"), join(root, "run_autograder"));

  return (files) => {
    fs.rmSync(join(root, "submission"), { recursive: true, force: true });
    put(mkdir(root, "submission"), files);
    execFileSync("bash", ["run_autograder"], { cwd: root, env, stdio: "pipe" });
    const json = fs.readFileSync(join(root, "results/results.json"), "utf8");
    expect(json).not.toContain(MARKER);
    return JSON.parse(json);
  };
}

function mkdir(root, name) {
  fs.mkdirSync(join(root, name));
  return join(root, name);
}

test("Gradescope shows the diagnosis, hides hidden cases, and always has results", async ({ page, root }) => {
  test.slow();
  await openOwnAssignment(page);
  await unpack(page, "Download Gradescope pack", join(root, "source"));
  const submit = setUpGradescope(root);
  const results = (source) => submit({ "lab/src/Length.java": source });
  const notMarked = {
    tests: [{ score: 0, max_score: 0, output: expect.stringContaining("ask your teacher") }],
  };

  expect(results(RIGHT)).toMatchObject({
    score: 100,
    tests: [{ max_score: 100 }, {}, { visibility: "hidden" }],
  });
  const { score, tests } = results(RIGHT.replace("word.length()", "(word.length() + 1)"));
  expect(score).toBe(0);
  expect(tests[0].output).toContain("A small change to line 5");
  expect(tests[1]).toMatchObject({ status: "failed", output: expect.stringMatching(/Input[^]*cat has 4/) });
  const leaking = program(`${READ} if (word.length() > 3) Integer.parseInt(word); ${PRINT}`);
  expect(results(leaking).score).toBe(50);
  expect(submit({}).score).toBe(0);
  expect(submit({ "Length.docx": "" })).toMatchObject(notMarked);

  // Gradescope runs this as root. Nobody else can hand a program to another user, so then no JDK is used.
  const threaded = results(inThread(PRINT));
  expect(threaded).toMatchObject(process.getuid() === 0 ? { score: 100 } : notMarked);
  expect(results(inThread("throw new Error(word);")).score).toBe(process.getuid() === 0 ? 0 : undefined);
  const cheated = results(cheat(join(root, "source"), join(root, "results/cheated")));
  expect(cheated).toMatchObject(notMarked);
  expect(fs.readdirSync(join(root, "results"))).toEqual(["results.json"]);

  fs.writeFileSync(join(root, "source/grader/checker.wasm"), "damaged");
  expect(results(RIGHT)).toMatchObject(notMarked);
});
