// A teacher's course over a term, and the storage that keeps it.

import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { file, link, markCells, progress, storedEntries, zipOf } from "./course.js";
import { button, downloaded, expect, expectAccessible, field, fixture, test } from "./support.js";

const program = (result) => `void main() { int n = Integer.parseInt(IO.readln()); IO.println(${result}); }`;
const card = (page, name) => page.getByRole("article", { name, exact: true });
const verdict = (page) => page.getByRole("status", { name: "Verdict" });
const go = (page, section) => link(page.getByRole("navigation", { name: "Site" }), section).click();
const GRADEBOOK = `Student,ID,SIS Login ID,Section,Lab 1 Quiz (6),Lab 1 (7)
    Points Possible,,,,5,20
"Lee, Sam",102,slee,A,4,
"One, Ann",101,aone,A,5,
"Yu, Li",103,yli,A,3,
`;

async function makeLinks(page) {
  await button(page, "Make a link").click();
  return link(page, "Student link").getAttribute("href");
}

async function setAssignment(page, title, result) {
  await go(page, "Teach");
  await link(page, "Make an assignment").click();
  const fields = {
    Title: title,
    "Reference solution": program(result),
    "Example inputs": "2\n---\n5",
    "Total points": "20",
  };
  for (const [name, text] of Object.entries(fields)) await field(page, name).fill(text);
  await page.getByRole("radio", { name: "Include none" }).check();
  return makeLinks(page);
}

async function inOtherProfile(browser, address) {
  const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  await page.goto(address);
  return page;
}

test("a term: three assignments, two sections, a correction, a late file and a restore", async ({
  page,
  browser,
}, info) => {
  test.slow();
  await page.goto("#/");
  // Lab 1 should square its input, but the teacher's first solution doubles it.
  const student = await inOtherProfile(browser, await setAssignment(page, "Lab 1", "n + n"));
  await field(student, "Program").fill(program("n * n"));
  await expect(verdict(student)).toContainText("10 of 20");
  await setAssignment(page, "Lab 2", "-n");
  await setAssignment(page, "Lab 3", "n / 2");

  await go(page, "Teach");
  await link(card(page, "Lab 1"), "Mark a class").click();
  const download = zipOf(
    { "leesam_102_9002_Main.java": program("n * 2"), "oneann_101_9001_Main.java": program("n * n") },
    info,
  );
  await page
    .getByLabel("Submissions")
    .setInputFiles([file("grades.csv", GRADEBOOK), file("lab1.zip", readFileSync(download))]);
  await expect(markCells(page)).toHaveText(["10", "20", "0"]);
  await field(page, "This class’s name").fill("Period 1");
  await button(page, "Lee, Sam").click();
  await field(page, "Your mark").fill("18");
  await field(page, "Comment").fill("Neat work.");
  await button(page, "Add a class").click();
  await expect(markCells(page)).toHaveCount(0);
  await page.getByLabel("Submissions").setInputFiles(file("foxmia_201_9101_Main.java", program("n * n")));
  await expect(markCells(page)).toHaveText(["10"]);

  await go(page, "Teach");
  await link(card(page, "Lab 2"), "Mark a class").click();
  await page.getByLabel("Submissions").setInputFiles(file("oneann_101_9201_Main.java", program("0 - n")));
  await expect(progress(page)).toHaveText("1 student: 1 with full marks.");

  await go(page, "Teach");
  await link(card(page, "Lab 1"), "Edit").click();
  await field(page, "Reference solution").fill(program("n * n"));
  await student.goto(await makeLinks(page));
  await expect(verdict(student)).toHaveText(/^Matches.*20 of 20/);
  await go(student, "Assignments");
  await expect(student.getByRole("listitem").filter({ hasText: "Lab 1" })).toContainText("Matches: 20 of 20");
  await expectAccessible(student);

  await go(page, "Teach");
  await link(card(page, "Lab 1"), "Period 1").click();
  await expect(markCells(page)).toHaveText(["20", "18", "0"]);
  await page.reload();
  await page.getByLabel("Submissions").setInputFiles(file("yuli_LATE_103_9050_Main.java", program("n * n")));
  await expect(markCells(page)).toHaveText(["20", "18", "20"]);
  await go(page, "Teach");
  await expect(card(page, "Lab 1").getByRole("listitem")).toHaveText([
    /Period 1.*3 students, all marked/,
    /Class 2.*corrected/,
  ]);
  await expectAccessible(page);

  const atHome = await inOtherProfile(browser, page.url());
  await atHome
    .getByLabel("Restore a backup")
    .setInputFiles((await downloaded(page, "Back up everything")).path);
  await expect(atHome.getByRole("article")).toHaveCount(3);
  await atHome.reload();
  await link(card(atHome, "Lab 1"), "Class 2").click();
  await expect(markCells(atHome)).toHaveText(["20"]);
  await link(atHome, "Period 1").click();
  await expect(markCells(atHome)).toHaveText(["20", "18", "20"]);
  expect(readFileSync((await downloaded(atHome, "Download Canvas gradebook")).path, "utf8")).toBe(
    `Student,ID,SIS Login ID,Section,Lab 1 (7)\n    Points Possible,,,,20\n"Lee, Sam",102,slee,A,18\n"One, Ann",101,aone,A,20\n"Yu, Li",103,yli,A,20\n`,
  );
  await button(atHome, "Lee, Sam").click();
  await expect(field(atHome, "Comment")).toHaveValue("Neat work.");

  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  for (const title of ["Lab 1", "Lab 2", "Lab 3"]) await button(card(page, title), "Delete").press("Enter");
  await expect.poll(() => storedEntries(page)).toEqual([]);
  await Promise.all([student, atHome].map((tab) => tab.context().close()));
});

test("a comment that was changed on two computers is kept twice", async ({ page, browser }) => {
  const comment = async (tab, text) => {
    await link(tab, "Class 1").click();
    await button(tab, "leesam").click();
    await field(tab, "Comment").fill(text);
    await go(tab, "Teach");
  };
  const copy = async (from, to) =>
    to.getByLabel("Restore a backup").setInputFiles((await downloaded(from, "Back up everything")).path);
  await page.goto("#/assignment/guess/class");
  await page.getByLabel("Submissions").setInputFiles(file("leesam_102_9002_Guess.java", "class Guess {}"));
  await expect(markCells(page)).toHaveCount(1);
  await go(page, "Teach");
  const atHome = await inOtherProfile(browser, page.url());
  await copy(page, atHome);
  await comment(atHome, "From home.");
  await comment(page, "From school.");
  await copy(atHome, page);
  await expect(page.getByRole("status", { name: "Backup" })).toContainText("both versions are kept");
  await link(page, "Class 1").click();
  await expect(page.getByText("A comment for leesam: From home.")).toBeVisible();
  await button(page, "leesam").click();
  await expect(field(page, "Comment")).toHaveValue("From school.");
  await button(page, "Use this one").click();
  await expect(field(page, "Comment")).toHaveValue("From home.");
  await atHome.context().close();
});

test("a unit reaches a student in order, by link and by file", async ({ page, browser }) => {
  await page.goto("#/teach");
  await setAssignment(page, "Задание 1", "-n");
  expect((await downloaded(page, "Save as a file")).name).toBe("задание-1.sameseed.json");
  await field(page, "Task").fill(randomBytes(2000).toString("hex"));
  await makeLinks(page);
  await expect(page.getByText("some course sites allow only 2,024")).toBeVisible();
  await go(page, "Teach");
  await button(page, "Make a unit").click();
  const unit = page.getByRole("group", { name: "Unit 1" });
  for (const title of ["Clamper", "Задание 1"]) {
    await unit.getByRole("combobox").selectOption(title);
    await button(unit, "Add").click();
  }
  await button(unit, "Move up").last().click();
  await expect(unit.getByRole("listitem")).toContainText(["Задание 1", "Clamper"]);
  await expectAccessible(page);

  const byLink = await inOtherProfile(browser, await link(unit, "Unit link").evaluate(({ href }) => href));
  const byFile = await inOtherProfile(browser, page.url().replace("teach", "assignment"));
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(unit, "Save for students").click(),
  ]);
  await byFile.getByLabel("Open your teacher’s file").setInputFiles(await download.path());
  for (const student of [byLink, byFile]) {
    await expect(student.locator(".ordered a")).toHaveText(["Задание 1", "Clamper"]);
    await link(student, "Задание 1").click();
    await field(student, "Program").fill(program("-n"));
    await expect(verdict(student)).toHaveText(/^Matches/);
    await student.context().close();
  }
});

test("what format 1 kept in localStorage moves over whole", async ({ page }) => {
  const { links, stored } = JSON.parse(fixture("storage-format-1.json"));
  await page.goto("#/");
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await page.goto(links.student);
  await expect(field(page, "Program")).toHaveSource(/My answer/);
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
  await page.reload();
  await page.goto(links.teacher);
  await expect(markCells(page)).toHaveText(["100", "0", "80"]);

  await go(page, "Teach");
  await link(card(page, "Twice"), "Edit").click();
  await field(page, "Task").fill("Print twice the number!");
  const corrected = await makeLinks(page);
  await page.goto(links.teacher);
  await button(page, "Lee, Sam").click();
  await expect(field(page, "Comment")).toHaveValue("Multiply,\ndo not add.");
  await link(page, "The students’ page").click();
  await expect(page).toHaveURL(corrected);
  await expect(field(page, "Program")).toHaveSource(/My answer/);
  await go(page, "Java");
  await expect(field(page, "Program")).toHaveSource("// My second program\n");
});

test("full storage is told, loses nothing that was saved, and recovers", async ({ page, context }) => {
  await page.goto("#/");
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", {
    origin: new URL(page.url()).origin,
    quotaSize: 200_000,
  });
  await page.goto("#/assignment/guess/class");
  await page.getByLabel("Submissions").setInputFiles(file("leesam_102_9002_Guess.java", "class Guess {}"));
  await button(page, "leesam").click();
  await field(page, "Comment").fill("Saved.");
  const large = file("oneann_101_9001_Guess.java", `// ${randomBytes(400_000).toString("hex")}`);
  await page.getByLabel("Submissions").setInputFiles(large);
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await expect(markCells(page)).toHaveCount(2);
  expect(readFileSync((await downloaded(page, "Download a backup")).path).length).toBeGreaterThan(400_000);

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(markCells(other)).toHaveCount(1);
  await expect(other.getByText("Saved.")).toBeVisible();
  await field(page, "Your mark").fill("70");
  page.on("dialog", (dialog) => dialog.accept());
  await button(page.getByRole("listitem").filter({ hasText: large.name }), "Remove").click();
  await expect(page.getByRole("alert")).toHaveCount(0, { timeout: 15_000 });
  await expect(markCells(other)).toHaveText(["70"]);
});

test("blocked storage is told, and the pages still work", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    localStorage.setItem("sameseed-java/own", "Sameseed program, format 1\n4 \nmine\n");
  });
  await page.goto("#/java");
  await expect(field(page, "Program")).toHaveSource("mine");
  await expect(page.getByRole("alert")).toContainText("storage is blocked");
  await setAssignment(page, "Lab 1", "n");
  await go(page, "Teach");
  await expect(card(page, "Lab 1")).toBeVisible();
  await expectAccessible(page);
  expect(await page.evaluate(() => localStorage.length)).toBe(1);
});

test("inside another site's frame, the page says that storage may be cleared", async ({ page, baseURL }) => {
  await page.route("**/course-site", (route) =>
    route.fulfill({ contentType: "text/html", body: `<iframe src="${baseURL}#/teach"></iframe>` }),
  );
  await page.goto("course-site");
  await expect(page.frameLocator("iframe").getByText("This page is inside another site.")).toBeVisible();
});

test("every page outside a game has the five ways in", async ({ page }) => {
  const ways = page.getByRole("navigation", { name: "Site" }).getByRole("link");
  for (const address of [
    "",
    "stats",
    "labs",
    "lab/bank",
    "java",
    "assignment/guess",
    "teach",
    "pack",
    "nowhere",
  ]) {
    await page.goto(`#/${address}`);
    await expect(ways).toHaveText(["Play", "Labs", "Java", "Assignments", "Teach"]);
  }
  await go(page, "Labs");
  await expectAccessible(page);
  await link(page, "Bank").click();
  await expect(page.getByRole("log")).toBeVisible();
  await page.goto("#/guess?seed=0");
  await expect(link(page, "Main menu")).toBeVisible();
  await expect(ways).toHaveCount(0);
});
