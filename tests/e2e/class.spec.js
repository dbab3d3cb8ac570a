// From a course site's download to marks.

import { readFileSync } from "node:fs";
import { file, folderOf, markCells, marks, progress, storedEntries, zipOf } from "./course.js";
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

test("a download and a gradebook become marks, which the teacher can change", async ({ page }, info) => {
  await page.goto("#/assignment/guess/class");
  await page.getByLabel("Submissions").setInputFiles(zipOf(CLASS, info));
  await expect(markCells(page)).toHaveText(["100", "50", "100", "none", "none"]);
  await page.getByLabel("Roster").setInputFiles(file("grades.csv", GRADEBOOK));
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
  await expect.poll(() => storedEntries(page)).toEqual([]);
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

test("a mark in one tab and a comment in another are both kept", async ({ page, context }) => {
  await page.goto("#/assignment/guess/class");
  await page.getByLabel("Submissions").setInputFiles(file("leesam_102_9002_Guess.java", GUESS));
  await button(page, "leesam").click();
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, "leesam").click();
  await field(other, "Comment").fill("Tidy.");
  await field(page, "Your mark").fill("90");
  for (const tab of [page, other]) {
    await expect(field(tab, "Comment")).toHaveValue("Tidy.");
    await expect(field(tab, "Your mark")).toHaveValue("90");
  }
  await other
    .getByLabel("Submissions")
    .setInputFiles(file("leesam_102_9050_Guess-1.java", `${GUESS}// Again.`));
  await expect(progress(page)).toContainText("1 for you to mark");
  await button(page, "Keep them").click();
  await expect(progress(other)).toHaveText("1 student: 0 with full marks.");
});

test("the teacher sees and changes what goes in the gradebook", async ({ page }) => {
  await page.goto("#/assignment/guess/class");
  await page
    .getByLabel("Roster")
    .setInputFiles(file("grades.csv", GRADEBOOK.replace("Guess (77)", "Guess Quiz (77)")));
  await expect(page.getByText("The roster is kept.")).toBeVisible();
  await page.reload();
  await page.getByLabel("Submissions").setInputFiles(file("onean_101_9001_Guess.java", GUESS));
  const panel = page.getByRole("region", { name: "Gradebook" });
  await expect(panel).toContainText("6 marks will go in a new column, “Guess”, out of 100.");
  await field(page, "Points").fill("20");
  await expect(panel.getByRole("row", { name: /One, An/ })).toContainText("20 of 20");
  await panel.getByRole("combobox", { name: "Column" }).selectOption("Guess Quiz (77)");
  await button(page, "Mark out of 10, as the gradebook does").click();
  await button(page, "One, An").click();
  await field(page, "Your mark").fill("9");
  await panel.getByRole("checkbox", { name: "Two, Ben" }).uncheck();
  const uploaded = readFileSync((await downloaded(page, "Download Canvas gradebook")).path, "utf8");
  expect(uploaded).toContain("aone,A,9\n");
  expect(uploaded).not.toContain("Ben");
});

test("files with no names are asked about, and replacing a class is confirmed", async ({ page }) => {
  await page.goto("#/assignment/guess/class");
  await page
    .getByLabel("Submissions")
    .setInputFiles([file("Guess.java", GUESS), file("Guess(1).java", "class Guess {}")]);
  await expect(markCells(page)).toHaveText(["100", "50"]);
  await expectAccessible(page);
  await page.getByLabel("Who sent Guess(1)?").fill("Ann One");
  await page.keyboard.press("Enter");
  await expect(button(page, "Ann One")).toBeVisible();

  const replace = () =>
    page.getByLabel("Replace all files").setInputFiles(file("leesam_102_9002_Guess.java", GUESS));
  await Promise.all([page.waitForEvent("dialog").then((dialog) => dialog.dismiss()), replace()]);
  await expect(markCells(page)).toHaveText(["50", "100"]);
  await Promise.all([page.waitForEvent("dialog").then((dialog) => dialog.accept()), replace()]);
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
  await button(page, "Carry on").press("Enter");
  await expect(progress(page)).toHaveText(/^200 students: 0 with full marks/, { timeout: 40_000 });
});

test("one comment goes to everyone with the same mistake", async ({ page }, info) => {
  await page.goto("#/assignment/guess/class");
  await page.getByLabel("Submissions").setInputFiles(zipOf(CLASS, info));
  await button(page, "Comment on: A number is off").click();
  await expect(page.getByRole("checkbox", { name: /\+ 2;/ })).toBeChecked();
  await field(page, "What to tell them").fill("Check the range.");
  await expectAccessible(page);
  await button(page, "Add the comment").click();
  await expect(marks(page).getByRole("row", { name: /103/ })).toContainText("Your comment: Check the range.");
  await expect(marks(page).getByText("Check the range.")).toHaveCount(1);
});
