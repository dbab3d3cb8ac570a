// A student's page, and a teacher's own assignment.

import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { file, link } from "./course.js";
import { button, downloaded, expect, expectAccessible, field, test, transcript } from "./support.js";

const GUESS = readFileSync(new URL("../java/Guess.java", import.meta.url), "utf8");
const GRADES = `import java.util.Scanner;

public class Grades {
    public static void main(String[] args) {
        int secretName = new Scanner(System.in).nextInt();
        if (secretName >= 60) System.out.println("Pass, " + secretName);
        else System.out.println("Try again");
    }
}`;

const verdict = (page) => page.getByRole("status", { name: "Verdict" });
const lineOf = (source, code) => source.split("\n").findIndex((line) => line.includes(code)) + 1;

test("the verdict follows the program, and help comes in steps", async ({ page }) => {
  await page.goto("#/assignment/guess");
  await field(page, "Program").fill(GUESS);
  await expect(verdict(page)).toHaveText(/^Matches.*100 of 100/);

  await field(page, "Program").fill(GUESS.replace("+ 1;", "+ 2;"));
  await expect(verdict(page)).toHaveText(/^Differs.*50 of 100/);
  const [finding, line] = [page.locator("[data-mistake=constant]"), lineOf(GUESS, "+ 1;")];
  await expect(finding).toHaveAttribute("data-line", String(line));
  await expect(finding).not.toContainText(`line ${line}`, { useInnerText: true });
  await button(page, "Show the line").click();
  await expect(finding.getByRole("heading")).toHaveText(`Look at line ${line}`);
  await button(page, "Show the kind of change").click();
  await expect(finding.getByRole("heading")).toHaveText("A number is off");
  await button(page, "Go to the line").click();
  await expect(page.locator("#program .chosen")).toContainText("+ 2;");
  await expectAccessible(page);

  await button(page, "Run this case").click();
  await expect.poll(() => transcript(page)).toContain("100: 62\nGOT IT IN 10 GUESSES!!");

  await field(page, "Program").fill(GUESS.replace("+ 1;", "+ 1"));
  await expect(verdict(page)).toHaveText(/^Does not compile/);
  await expect(page.locator("#program .problem")).toHaveCount(1);
  await field(page, "Program").fill(GUESS.replace("+ 1;", "+ 1; while (true == true) if (1 > 2) break;"));
  await expect(verdict(page)).toHaveText(/^Differs.*loop on line \d+.*time limit.*50 of 100/);
  await field(page, "Program").fill(GUESS.replace("+ 1;", "+ 1; new Thread();"));
  await expect(verdict(page)).toHaveText(/^Can't tell.*no automatic mark/);
});

test("a project is checked as its teacher will mark it, and downloads under its name", async ({ page }) => {
  await page.goto("#/assignment/guess");
  await page
    .getByLabel("Program files")
    .setInputFiles([
      file("module-info.java", "module lab {}"),
      file("Draft.java", "public class Draft { void main() { int n = true; } }"),
      file("Guess.java", GUESS.replace("+ 1;", "+ Helper.ONE;")),
      file("Helper.java", "class Helper {\n  static final int ONE = 1\n}"),
    ]);
  await expect(verdict(page)).toHaveText(/^Does not compile. Line 2 of Helper.java/);
  await button(page, "Go to the line").click();
  await field(page, "Program").fill("class Helper { static final int ONE = 1; }");
  await expect(verdict(page)).toHaveText(/^Matches.*100 of 100/);

  await button(page, "Start again").click();
  await field(page, "Program").fill("void main() { }");
  expect((await downloaded(page, "Download source")).name).toBe("Guess.java");
});

test("each assignment keeps its own work", async ({ page }) => {
  await page.goto("#/assignment");
  await link(page, "Clamper").click();
  await field(page, "Program").fill("// My clamper");
  await page.goto("#/assignment/ticker");
  await expect(field(page, "Program")).toHaveSource(/class Ticker/);
  await page.goto("#/assignment/clamper");
  await page.reload();
  await expect(field(page, "Program")).toHaveSource("// My clamper");
  await page.goto("#/assignment/own?task=abc");
  await expect(page.getByRole("alert")).toContainText("cut short");
});

test("a reference solution becomes a student's verdict in another profile", async ({ page, browser }) => {
  await page.goto("#/assignment/new");
  await field(page, "Reference solution").fill(GRADES);
  await expect(page.getByText("Give at least one example input")).toBeVisible();
  await field(page, "Example inputs").fill("75\n---\n12");
  await field(page, "Hidden inputs").fill("9137");
  await expect(page.locator(".proposal", { hasText: ": 60" })).toContainText(
    "catches a small mistake on line 6",
  );
  await page.getByRole("radio", { name: "The line", exact: true }).check();
  await button(page, "Make a link").click();
  const [forStudents, forTeacher] = await Promise.all(
    ["Student link", "Teacher link"].map((name) => link(page, name).getAttribute("href")),
  );
  await expectAccessible(page);
  const held = (address) => String(inflateSync(Buffer.from(address.split("task=")[1], "base64url")));
  expect(held(forStudents)).not.toMatch(/secretName|9137/);
  expect(held(forTeacher)).toContain("9137");

  const profile = await browser.newContext({ serviceWorkers: "block" });
  const student = await profile.newPage();
  await student.goto(forStudents);
  await field(student, "Program").fill(GRADES.replaceAll("secretName", "score"));
  await expect(verdict(student)).toHaveText(/^Matches.*1 more case/);
  await field(student, "Program").fill(GRADES.replace(">=", ">"));
  await expect(student.locator("[data-mistake=difference]")).toHaveAttribute("data-line", "6");
  await profile.close();

  await page.goto(forTeacher);
  await expect(page.getByLabel("Submissions")).toBeVisible();
  await link(page, "The students’ page").click();
  await expect(page).toHaveURL(forStudents);
});

test("a draft survives a reload, and comes back from its file", async ({ page }) => {
  await page.goto("#/assignment/new");
  await field(page, "Reference solution").fill(GRADES);
  await button(page, "Make a link").click();
  await expect(page.getByRole("alert")).toContainText("at least one example");
  await page.reload();
  await expect(field(page, "Reference solution")).toHaveSource(GRADES);
  const { path } = await downloaded(page, "Save as a file");
  await button(page, "Start a new one").click();
  await expect(field(page, "Reference solution")).toHaveSource("");
  await page.getByLabel("Open a file").setInputFiles(path);
  await expect(field(page, "Reference solution")).toHaveSource(GRADES);
});

test("two mistakes are told one at a time, and the debugger opens at the named line", async ({ page }) => {
  await page.goto("#/assignment/guess");
  const [finding, second] = [page.locator("[data-mistake]"), GUESS.replace("+ 1;", "+ 2;")];
  await field(page, "Program").fill(second.replace("Seed value", "Seed"));
  await button(page, "Show the line").click();
  await expect(finding).toContainText("There is more than one mistake", { timeout: 30_000 });
  await expect(finding).toHaveAttribute("data-line", String(lineOf(GUESS, "Seed value")));

  await field(page, "Program").fill(second);
  await expect(finding).toHaveAttribute("data-line", String(lineOf(GUESS, "+ 1;")));
  await button(page, "Show the line").click();
  await button(page, "Debug from the line").click();
  await expect(
    page.getByText(`Line ${lineOf(GUESS, "+ 1;")} runs next. This is the last time`),
  ).toBeVisible();
});
