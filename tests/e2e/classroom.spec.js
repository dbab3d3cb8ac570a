import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  button,
  copied,
  downloaded,
  enter,
  expect,
  expectAccessible,
  field,
  fixture,
  test,
} from "./support.js";

const TYPED = fixture("guess-seed-0.txt");
const PIPED = fixture("guess-seed-0.piped.txt");
const INPUT = "0 10 20 30 40 50 60 65 64 63 62 61";
const MISCOUNTED = TYPED.replace("IN 11", "IN 10");
const STUDENTS = new URL("../java/students/", import.meta.url);

const verdict = (page) => page.getByRole("status", { name: "Verdict" });
const mistakes = (page) =>
  page.locator("[data-mistake]").evaluateAll((found) => found.map((finding) => finding.dataset.mistake));
const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
const choose = (page, files) => page.getByLabel("Output files").setInputFiles(files);
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, stdio: "pipe" });

/** A deflated zip of `files`, made in `folder`. */
function zipped(folder, files) {
  mkdirSync(join(folder, "class/__MACOSX"), { recursive: true });
  for (const { name, buffer } of files) writeFileSync(join(folder, "class", name), buffer);
  run(folder, "jar", "cfM", "class.zip", "class");
  return join(folder, "class.zip");
}

async function unpacked(page, label, folder) {
  mkdirSync(folder, { recursive: true });
  run(folder, "jar", "xf", (await downloaded(page, label)).path);
}

test("the faulty example is one click away, and is explained cause first", async ({ page }) => {
  await page.goto("#/");
  await page.getByRole("link", { name: "Check output" }).click();
  await expect(verdict(page)).toHaveText(/^Can't tell/);
  await button(page, "Try a faulty example").click();
  await expect(verdict(page)).toHaveText(/^Differs/);
  expect(await mistakes(page)).toEqual(["no-plus-one", "spacing"]);
  await expect(page.getByText("Ignored: 1 line")).toBeVisible();
  await expect(page.getByRole("cell").first()).toContainText("Enter·");
  await expectAccessible(page);
});

test("the verdict follows both fields, for short and long pastes", async ({ page }) => {
  await page.goto("#/check");
  for (const [name, text, expected] of [
    ["Program output", TYPED, /^Matches/],
    ["Program output", PIPED, /^Can't tell.*Program input/],
    ["Program input", INPUT, /^Matches/],
    ["Program output", TYPED.repeat(30) + MISCOUNTED, /^Differs.*count/],
    ["Program output", `<img src=x>\n${TYPED}`, /^Can't tell.*<img src=x>/],
  ]) {
    await field(page, name).fill(text);
    await expect(verdict(page)).toHaveText(expected);
  }
});

test("a file is read as it was saved, or told what it is, and the paste is kept", async ({ page }) => {
  await page.goto("#/check");
  await field(page, "Program output").fill("mine");
  const windows = `\ufeff${TYPED.replaceAll("\n", "\r\n")}`;
  for (const [content, expected] of [
    [Buffer.from(windows, "utf16le"), /^Matches/],
    [Buffer.from("89504e470d0a1a0a0000", "hex"), /^Can't tell.*picture/],
    [windows, /^Matches/],
    ["", /^Can't tell.*empty/],
    ["%PDF-1.7", /^Can't tell.*PDF/],
    [readFileSync(new URL("methods/Guess.java", STUDENTS)), /^Can't tell.*Java source/],
    ["x".repeat(2 ** 20 + 1), /^Can't tell.*1 MB/],
  ]) {
    await choose(page, file("output.txt", content));
    await expect(verdict(page)).toHaveText(expected);
  }
  await expect(field(page, "Program output")).toHaveValue("mine");
});

test("a file can be dropped anywhere, and a fault leads to the check of the source", async ({ page }) => {
  await page.goto("#/check");
  await expect(verdict(page)).toHaveText(/^Can't tell/);
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "run.txt"));
    return data;
  }, MISCOUNTED);
  await page.locator("body").dispatchEvent("drop", { dataTransfer });
  await expect(verdict(page)).toHaveText(/^Differs/);
  await page.getByRole("link", { name: "Check the source" }).click();
  await expect(page).toHaveURL(/#\/assignment\/guess/);
});

test("a dropped folder is checked to its depths", async ({ page }, info) => {
  const folder = info.outputPath("class");
  mkdirSync(join(folder, "late"), { recursive: true });
  for (let number = 0; number < 120; number++) writeFileSync(join(folder, `${number}.txt`), TYPED);
  writeFileSync(join(folder, "late/a.out"), PIPED.replace("IN 11", "IN 10"));
  writeFileSync(join(folder, "late/a.IN"), INPUT);
  await page.goto("#/check");
  await expect(verdict(page)).toHaveText(/^Can't tell/);
  // Only the browser itself can drop a folder.
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", { type, x: 5, y: 200, data });
  }
  await expect(verdict(page)).toHaveText(/121 files checked: 120 matching, 1 differing/);
  await expect(button(page, "class/late/a.out")).toBeVisible();
});

test("a zipped class gets a row a file, its commonest mistakes and a CSV", async ({ page }, info) => {
  const zip = zipped(info.outputPath(), [
    file("=a.txt", MISCOUNTED),
    file("b.txt", Buffer.from(`\ufeff${TYPED}`, "utf16le")),
    file("c.out", PIPED),
    file("huge.txt", "x".repeat(2 ** 21)),
    file("__MACOSX/._b.txt", "litter"),
  ]);
  await page.goto("#/check");
  await choose(page, zip);
  await expect(verdict(page)).toHaveText("Differs. 4 files checked: 1 matching, 1 differing, 2 undecided.");
  await expect(page.getByRole("row", { name: "The count of guesses is off 1" })).toBeVisible();
  await expect(page.getByRole("row", { name: /huge.*1 MB/ })).toBeVisible();
  await field(page, "Program input").fill(INPUT);
  await expect(verdict(page)).toHaveText(/2 matching/);
  const csv = readFileSync((await downloaded(page, "Download CSV")).path, "utf8");
  expect(csv).toContain('"class/=a.txt","Differs","count-off"');

  await button(page, "class/=a.txt").click();
  await expect(verdict(page)).toBeFocused();
  await expect.poll(() => mistakes(page)).toEqual(["count-off"]);
  await expectAccessible(page);

  await choose(page, file("cut.zip", readFileSync(zip).subarray(0, 300)));
  await expect(page.getByRole("alert")).toContainText("damaged");
  await expect(button(page, "class/b.txt")).toBeVisible();
});

test("a large class shows progress and pages, and a larger one is refused", async ({ page }, info) => {
  const files = Array.from({ length: 5001 }, (_, number) => file(`${number}.txt`, TYPED));
  await page.goto("#/check");
  await choose(page, zipped(info.outputPath("large"), files.slice(0, 1200)));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(verdict(page)).toHaveText(/^Matches. 1,200 files/, { timeout: 30_000 });
  await expect(page.locator(".files tbody tr")).toHaveCount(500);
  await button(page, "Later files").click();
  await button(page, "Later files").click();
  await expect(page.locator(".files tbody tr")).toHaveCount(200);
  await field(page, "Program output").press("x");
  await expect(verdict(page)).toHaveText(/^Can't tell/);
  await expect(page.locator(".files tbody tr")).toHaveCount(200);

  await choose(page, zipped(info.outputPath("many"), files));
  await expect(page.getByRole("alert")).toContainText("5,000");
  await expect(verdict(page)).toHaveText(/^Can't tell/);
  await choose(page, zipped(info.outputPath("bomb"), [file("bomb.txt", Buffer.alloc(51 * 2 ** 20))]));
  await expect(page.getByRole("alert")).toContainText("50 MB");
});

test("keys do not start a class's check again, but a new input does", async ({ page }) => {
  await page.goto("#/check");
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.jobs = [];
    Worker.prototype.postMessage = function (message) {
      window.jobs.push(message[0]);
      postMessage.call(this, message);
    };
  });
  const checks = () => page.evaluate(() => window.jobs.filter((name) => /class/i.test(name)).length);
  await choose(page, [file("a.txt", PIPED), file("b.txt", PIPED)]);
  await expect(page.locator(".files tbody tr")).toHaveCount(2);
  await field(page, "Program input").pressSequentially(INPUT);
  await expect(verdict(page)).toHaveText(/^Matches. 2 files/);
  await field(page, "Program output").pressSequentially("Enter");
  await expect(verdict(page)).not.toHaveText(/^Matches/);
  expect(await checks()).toBe(2);
});

test("a downloaded pack grades a class, and the checker takes its outputs", async ({ page }, info) => {
  test.slow();
  await page.goto("#/pack");
  await expect(page).toHaveURL(/seed=\d+&cases=10/);
  await enter(page, "Number of cases", 3);
  await expect(page.getByRole("alert")).toContainText("4 to 100");
  await enter(page, "Number of cases", 5);
  await enter(page, "Seed", "tiger");
  await expect(page).toHaveURL(/pack\?seed=tiger&cases=5$/);
  await expect(page.locator("summary")).toHaveCount(5);
  await page.locator("summary").first().click();
  await expectAccessible(page);

  const folder = info.outputPath();
  await unpacked(page, "Download plain pack", folder);
  for (const style of ["methods", "formatted", "while-loop"]) {
    cpSync(new URL(style, STUDENTS), join(folder, "submissions", style), { recursive: true });
  }
  const wrong = join(folder, "submissions/while-loop/Guess.java");
  writeFileSync(wrong, readFileSync(wrong, "utf8").replace("(100) + 1", "(101)"));
  writeFileSync(join(folder, "roster.txt"), "absent\nmethods\nformatted\nwhile-loop\n");
  run(folder, "node", "grade.mjs", "submissions/", "roster.txt");
  const marks = readFileSync(join(folder, "marks.csv"), "utf8").match(/^[\w-]+,\d+/gm);
  expect(marks).toEqual(["absent,0", "formatted,75", "methods,100", "while-loop,50"]);

  await page.goto("#/check");
  const outputs = readdirSync(join(folder, "outputs")).map((name) => join(folder, "outputs", name));
  await choose(page, outputs);
  await expect(verdict(page)).toHaveText(/2 matching, 1 differing/);
  await expect(page.getByRole("row", { name: /while-loop.*nextInt is not 100/ })).toBeVisible();
});

test("the Gradescope and Moodle downloads hold the same cases", async ({ page }, info) => {
  await page.goto("#/pack?seed=0&cases=4");
  const source = info.outputPath("source");
  await unpacked(page, "Download Gradescope pack", source);
  cpSync(new URL("formatted", STUDENTS), info.outputPath("submission"), { recursive: true });
  run(source, "env", `AUTOGRADER=${info.outputPath()}`, "bash", "run_autograder");
  const { tests } = JSON.parse(readFileSync(info.outputPath("results/results.json"), "utf8"));
  expect(tests[0]).toMatchObject({ score: 75, max_score: 100, visibility: "visible" });

  const moodle = await downloaded(page, "Download Moodle VPL cases");
  expect(moodle.name).toBe("vpl_evaluate.cases");
  const names = readFileSync(moodle.path, "utf8").match(/(?<=^case=).*/gm);
  expect(tests.slice(1).map(({ name }) => name)).toEqual(names);
});

test("calls give Java's values, in a link and in a snippet, and secrets give seeds", async ({ page }) => {
  await page.goto("#/random");
  await expect(page).toHaveURL(/seed=\d+/);
  await field(page, "Calls").fill("nextInt(100) + 1\nr.nextInt(100)+1");
  await enter(page, "Seed", 0);
  await page.reload();
  await expect(page.locator(".values td:last-child")).toHaveText(["61", "49"]);
  expect(await copied(page, "Copy Java")).toContain("new Random(0L)");
  await enter(page, "Secret", 86);
  await expect(page.getByRole("status", { name: "Seeds found" })).toContainText(": 1 ");
  await field(page, "Calls").fill("nextInt(1, 65)");
  await expect(page.getByText("needs JDK 17")).toBeVisible();
  await expectAccessible(page);

  await field(page, "Calls").fill("nextInt(0)");
  await expect(page.getByRole("alert")).toContainText("bound must be positive");
  await enter(page, "Seed", "1.5");
  await expect(page.getByRole("alert")).toContainText("not a whole number");
});
