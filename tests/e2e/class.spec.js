// From a course site's download to marks.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { button, downloaded, expect, expectAccessible, field, test } from "./support.js";

const GUESS = readFileSync(new URL("../java/Guess.java", import.meta.url), "utf8");
const ENDLESS = GUESS.replace("+ 1;", "+ 1; while (true == true) if (1 > 2) break;");
const THREADED = GUESS.replace("+ 1;", "+ 1; new Thread();");
const CLASS = {
  "leesam_102_9002_Guess.java": GUESS,
  "leesam_103_9003_Guess.java": GUESS.replace("+ 1;", "+ 2;"),
  "onean_LATE_101_9001_Guess.java": "",
  "onean_LATE_101_9007_Guess-1.java": GUESS,
  "twoben_104_9004_Guess.java": THREADED,
  "threecy_105_9005_lab2.zip": "This is no zip.",
};
const GRADEBOOK = `Student,ID,SIS User ID,SIS Login ID,Section,Guess (77)
    Points Possible,,,,,10
"One, An",101,,aone,A,
"Lee, Sam",102,,slee,A,
"Lee, Sam",103,,slee2,A,
"Two, Ben",104,,btwo,A,
"Three, Cy",105,,cthree,A,
"<b>Absent</b>, Zoë",106,,zoe,A,
`;

const marks = (page) => page.getByRole("table", { name: "Marks" });
const markCells = (page) => marks(page).locator("tbody > tr:not(.unfolded) > td:nth-child(2)");
const progress = (page) => page.getByRole("status", { name: "Progress" });

function folderOf(files, info) {
  const folder = info.outputPath("class");
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

function zipOf(files, info) {
  execFileSync("jar", ["cfM", info.outputPath("class.zip"), "-C", folderOf(files, info), "."]);
  return info.outputPath("class.zip");
}

test("a download and a gradebook become marks, which the teacher can change", async ({ page }, info) => {
  await page.goto("#/assignment/guess/class");
  await page.getByLabel("Submissions").setInputFiles(zipOf(CLASS, info));
  await expect(markCells(page)).toHaveText(["100", "50", "100", "none", "none"]);
  await page
    .getByLabel("Roster")
    .setInputFiles({ name: "grades.csv", mimeType: "text/csv", buffer: Buffer.from(GRADEBOOK) });
  await expect(markCells(page)).toHaveText(["100", "none", "none", "100", "50", "0"]);
  await expect(progress(page)).toHaveText("6 students: 2 with full marks, and 2 for you to mark.");
  await expect(marks(page)).toContainText("<b>Absent</b>");
  await expect(page.getByRole("table", { name: "Commonest mistakes" })).toContainText("A number is off");
  await expect(page.getByText('node grade.mjs --jdk --only "104" submissions')).toBeVisible();
  await expect(page.getByText("Identical programs: 1 set")).toBeVisible();

  await marks(page).getByRole("row", { name: /103/ }).getByRole("button").click();
  await expect(page.locator(".numbered .problem")).toContainText("+ 2;");
  await field(page, "Your mark").fill("80");
  await field(page, "Comment").fill("=So close");
  await expectAccessible(page);
  const text = async (name) => readFileSync((await downloaded(page, name)).path, "utf8");
  expect(await text("Download marks")).toMatch(/,103,"slee2",80,.*"constant","'=So close",50/);
  expect(await text("Download Canvas gradebook")).toMatch(/103,,slee2,A,8\b/);
  expect(await text("Download feedback")).toContain("Mark: 80 of 100");

  await page.reload();
  await expect(markCells(page)).toHaveText(["100", "none", "none", "100", "80", "0"]);
  expect(await text("Download Canvas gradebook")).toMatch(/103,,slee2,A,8\b/);
  page.on("dialog", (dialog) => dialog.accept());
  await button(page, "Forget this class").click();
  await expect(marks(page)).toHaveCount(0);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("class")))).toEqual(
    [],
  );
});

test("the teacher can mark another of a student's programs", async ({ page }, info) => {
  await page.goto("#/assignment/guess/class");
  const files = { "leesam_102_9002_Guess.java": GUESS, "leesam_102_9003_Guess-1.java": "void main() { }" };
  await page.getByLabel("Submissions").setInputFiles(zipOf(files, info));
  await expect(markCells(page)).toHaveText(["50"]);
  await button(page, "leesam").click();
  await page.getByRole("radio", { name: "leesam_102_9002_Guess.java" }).check();
  await expect(markCells(page)).toHaveText(["100"]);
  await page.reload();
  await expect(markCells(page)).toHaveText(["100"]);
});

test("a large class has pages, and the next class starts at its first", async ({ page }, info) => {
  const choose = (count) => {
    const students = Array.from({ length: count }, (_, index) => [`s${1000 + index}/Guess.java`, GUESS]);
    return page.getByLabel("Choose a folder").setInputFiles(folderOf(Object.fromEntries(students), info));
  };
  await page.goto("#/assignment/guess/class");
  await choose(510);
  await expect(markCells(page)).toHaveCount(500, { timeout: 30_000 });
  await button(page, "Later students").click();
  await expect(page.getByText("501 to 510 of 510")).toBeVisible();
  await expect(markCells(page)).toHaveCount(10);
  await choose(520);
  await expect(page.getByText("1 to 500 of 520", { exact: true })).toBeVisible({ timeout: 30_000 });
});

test("a folder is marked, and marking can be stopped and carried on", async ({ page }, info) => {
  const students = Array.from({ length: 200 }, (_, index) => [`s${1000 + index}/Guess.java`, ENDLESS]);
  await page.goto("#/assignment/guess/class");
  await page.getByLabel("Choose a folder").setInputFiles(folderOf(Object.fromEntries(students), info));
  await expect(progress(page)).toHaveText(/^Marking/);
  await button(page, "Stop").click();
  await expect(progress(page)).toHaveText(/^Stopped at \d+ of 200/);
  await expect(marks(page).getByRole("row").last()).toContainText("Not marked yet");
  await button(page, "Carry on").click();
  await expect(progress(page)).toHaveText(/^200 students: 0 with full marks/, { timeout: 40_000 });
});
