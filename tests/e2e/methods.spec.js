// Assignments for methods and classes: setting one, doing it, and marking it on the page and in a pack.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { folderOf, link, markCells, zipOf } from "./course.js";
import { button, downloaded, expect, expectAccessible, field, test, transcript } from "./support.js";

const SOLUTION = `public class Maths {
    public static boolean isEven(int n) {
        return n % 2 == 0;
    }

    public static String shout(String text) {
        return text.toUpperCase() + " now";
    }
}`;
const STUB = SOLUTION.replace(/return .*/g, "throw new UnsupportedOperationException();");
const TESTS = `import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.*;

class MathsTest {
    @Test
    void fourIsEven() { assertTrue(Maths.isEven(4)); }

    @Disabled("Remove to run test")
    @Test
    void shouts() { assertEquals("GO now", Maths.shout("go")); }
}`;

const verdict = (page) => page.getByRole("status", { name: "Verdict" });
const checks = (page) => page.getByRole("table", { name: "Checks" });

async function makeLinks(page) {
  await button(page, "Make a link").click();
  return Promise.all(["Student link", "Teacher link"].map((name) => link(page, name).getAttribute("href")));
}

test("a pasted solution becomes calls, a starter and a table of expected and got", async ({ page }) => {
  await page.goto("#/assignment/new");
  await field(page, "Reference solution").fill(SOLUTION);
  await field(page, "Task").fill("# Two methods\n\n- Write `isEven`.\n\n<img src=x onerror=alert(1)>");
  await field(page, "Calls").fill('shout("go")');
  await expect(page.getByText("The untouched starter gets 0 of 100.")).toBeVisible();
  const [proposals, count] = [page.locator(".proposal"), await page.locator(".proposal").count()];
  await proposals.last().getByRole("button", { name: "Remove" }).click();
  await expect(proposals).toHaveCount(count - 1);
  await field(page, "Points for shout").fill("3");
  await expectAccessible(page);

  await button(page, "Preview the student’s page").click();
  await field(page, "Program").fill(SOLUTION);
  await expect(verdict(page)).toHaveText(/^Matches/);
  await link(page, "This is a preview. Back to the form").click();
  await expect(field(page, "Points for shout")).toHaveValue("3");
  await expect(proposals).toHaveCount(count - 1);

  await page.goto((await makeLinks(page))[0]);
  await expect(verdict(page)).toHaveText(/^Differs.*not changed the starter.*0 of 100/);
  await expect(page.getByRole("heading", { name: "Two methods" })).toBeVisible();
  await expect(page.getByText("<img src=x")).toBeVisible();
  await field(page, "Program").fill(SOLUTION.replace('" now"', '"  now"'));
  await expect(verdict(page)).toHaveText(/^Differs.*25 of 100/);
  const row = checks(page).getByRole("row").filter({ hasText: 'shout("go")' });
  await expect(row.getByRole("cell").last()).toHaveText(/^"GO ·\u200b?now"$/);
  await expectAccessible(page);
  await field(page, "Program").fill(SOLUTION.replace("isEven", "even"));
  await expect(verdict(page)).toHaveText(/needs public static boolean isEven\(int n\).*75 of 100/);
  await field(page, "Program").fill("class Maths {");
  await expect(verdict(page)).toHaveText(/^Does not compile/);
  await expect(row).toContainText('"GO now"');
});

test("a dropped exercise gives the same marks on the class page and in the pack", async ({ page }, info) => {
  await page.goto("#/assignment/new");
  const exercise = {
    ".docs/instructions.md": "# Instructions\n\nWrite both.",
    ".meta/src/reference/java/Maths.java": SOLUTION,
    "src/main/java/Maths.java": STUB,
    "src/test/java/MathsTest.java": TESTS,
  };
  await page.getByLabel("Assignment files").setInputFiles(zipOf(exercise, info, "two-methods"));
  await expect(field(page, "Title")).toHaveValue("Two methods");
  const role = page.getByRole("combobox", { name: "src/main/java/Maths.java" });
  await role.selectOption("Not used");
  await expect(field(page, "Starter code")).toHaveValue("");
  await role.selectOption("Starter");
  await expect(field(page, "Starter code")).toHaveValue(STUB);
  await expectAccessible(page);

  await page.goto((await makeLinks(page))[1]);
  const work = {
    "ann/Maths.java": SOLUTION,
    "bob/Maths.java": SOLUTION.replace("Upper", "Lower"),
    "bob/MathsTest.java": TESTS.replace("GO now", "go now"),
    "cat/Maths.java": STUB,
  };
  await page.getByLabel("Submissions").setInputFiles(zipOf(work, info));
  await expect(markCells(page)).toHaveText(["100", "50", "0"]);
  await expect(page.getByText("cannot hold calls, JUnit tests")).toBeVisible();

  const cwd = folderOf(
    { "pack.zip": readFileSync((await downloaded(page, "Download plain pack")).path) },
    info,
    "pack",
  );
  execFileSync("jar", ["xf", "pack.zip"], { cwd });
  execFileSync(process.execPath, ["grade.mjs", "../class.zip"], { cwd });
  expect(readFileSync(`${cwd}/marks.csv`, "utf8")).toMatch(/ann,100,.*\nbob,50,.*\ncat,0,/);
});

test("a student runs with the given files and a case's arguments", async ({ page }) => {
  const solution = `public class Count {
    public static void main(String[] args) throws Exception { System.out.println(Reader.read(args[0])); }
}`;
  await page.goto("#/assignment/new");
  await field(page, "Reference solution").fill(solution);
  await field(page, "Given files").fill(
    "class Reader { static String read(String name) throws Exception { return java.nio.file.Files.readString(java.nio.file.Path.of(name)); } }",
  );
  await field(page, "Example inputs").fill("args: a.txt\n=== a.txt\nplums");
  await page.goto((await makeLinks(page))[0]);
  await page.getByText("Reader.java").click();
  await expect(page.getByText("static String read")).toBeVisible();
  await field(page, "Program").fill(solution.replace("args[0])", 'args[0]) + "!"'));
  await expect(verdict(page)).toHaveText(/^Differs/);
  await button(page, "Run this case").click();
  await expect.poll(() => transcript(page)).toContain("plums\n!");
});

test("Run takes a new seed each time, unless it is pinned", async ({ page }) => {
  await page.goto("#/assignment/range");
  await field(page, "Program").fill("void main() { IO.println(Math.random()); }");
  const run = async () => {
    await button(page, "Run").click();
    await expect(page.getByRole("status", { name: "Result" })).toHaveText("Finished");
    return [await field(page, "Seed").inputValue(), await transcript(page)];
  };
  const [first, second] = [await run(), await run()];
  expect(second[0]).not.toBe(first[0]);
  expect(second[1]).not.toBe(first[1]);
  await field(page, "Seed").fill(first[0]);
  await expect(page.getByRole("checkbox", { name: "Pin" })).toBeChecked();
  expect([await run(), await run()]).toEqual([first, first]);
});

test("each game and lab leads to its assignment, which fits a laptop's screen", async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 1366, height: 650 });
  const games = ["hangman", "scramble", "mastermind", "platypotamus"];
  for (const name of [
    ...games,
    "calendar",
    "array",
    "art",
    "geometry",
    "bank",
    "dice-match",
    "dice-collect",
  ]) {
    await page.goto(games.includes(name) ? `#/${name}` : `#/lab/${name}`);
    await link(page, games.includes(name) ? "Write this game in Java" : "Do it as an assignment").press(
      "Enter",
    );
    await expect(page).toHaveURL(new RegExp(`#/assignment/${name}$`));
    await expect(verdict(page)).toHaveText(/^Differs.* 0 of 100/);
    for (const part of [
      page.getByRole("heading", { name: "The task" }),
      button(page, "Run"),
      verdict(page),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(650);
  }
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(button(page, "Run")).toBeInViewport({ ratio: 1 });
});
