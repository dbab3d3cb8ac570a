import { readFileSync } from "node:fs";
import {
  button,
  copied,
  downloaded,
  enter,
  expect,
  expectAccessible,
  field,
  fixture,
  paste,
  test,
  transcript,
} from "./support.js";

const GUESS = readFileSync(new URL("../java/Guess.java", import.meta.url), "utf8");
const GUESSES = "0\n10\n20\n30\n40\n50\n60\n65\n64\n63\n62\n61\n";
const DOG = 'class Dog {\n    static void bark() {\n        System.out.println("Woof");\n    }\n}\n';

/** The body starts on line 3. */
const main = (body, name = "Main") =>
  `public class ${name} {\n    public static void main(String[] args) throws Exception {\n${body}\n    }\n}\n`;
const editor = (page) => field(page, "Program");
const result = (page) => page.getByRole("status", { name: "Result" });
const verdict = (page) => page.getByRole("status", { name: "Verdict" });
const log = (page) => page.getByRole("log", { name: "Console" });
const caretLine = (page) =>
  editor(page).evaluate(
    (box) => [...box.children].findIndex((line) => line.contains(getSelection().anchorNode)) + 1,
  );

async function run(page, source, outcome) {
  await editor(page).fill(source);
  await button(page, "Run").click();
  await expect(result(page)).toHaveText(outcome, { timeout: 30_000 });
}

function open(page, files) {
  const chosen = Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: "",
    buffer: Buffer.from(text),
  }));
  return page.getByLabel("Program files").setInputFiles(chosen);
}

test.beforeEach(({ page }) => page.goto("#/java?seed=0"));

test("the example runs from the keyboard, and its question takes the focus", async ({ page }) => {
  await editor(page).press("Control+Enter");
  await expect(result(page)).toHaveText(/^Waiting for input/);
  await expect(field(page, "Console input")).toBeFocused();
  await enter(page, "Console input", "<b>Robin");
  await expect(result(page)).toHaveText("Finished");
  expect(await transcript(page)).toBe("What is your name? <b>Robin\nHello, <b>Robin!\n");
  await enter(page, "Console input", "more");
  await expect(page.getByRole("alert")).toContainText("No program is running");
});

test("Guess gives the assignment's transcript in both forms", async ({ page }) => {
  await run(page, GUESS, /^Waiting for input/);
  await expect(button(page, "Guess.java")).toBeVisible();
  await paste(page, "Console input", GUESSES);
  await expect(result(page)).toHaveText("Finished");
  expect(await transcript(page)).toBe(fixture("guess-seed-0.txt"));
  await page.getByRole("radio", { name: "Piped" }).check();
  expect(await transcript(page)).toBe(fixture("guess-seed-0.piped.txt"));
  expect(await copied(page, "Copy")).toBe(fixture("guess-seed-0.piped.txt"));
  await log(page).getByText("GOT IT").click();
  await expectAccessible(page);
});

test("the seed decides every unseeded draw, and input can be ended", async ({ page }) => {
  const body = `System.out.println(new java.util.Random().nextInt(100) + 1);
    System.out.println(new java.util.Scanner(System.in).hasNext());`;
  await enter(page, "Seed", 1);
  await run(page, main(body), /^Waiting for input/);
  await button(page, "End input").click();
  await expect(result(page)).toHaveText("Finished");
  expect(await transcript(page)).toBe("86\nfalse\n");
  await expect(page).toHaveURL(/java\?seed=1$/);
});

test("a problem is marked on its line, and the result leads there", async ({ page }) => {
  await run(page, main('String s = "";\nint n = s.lenght();'), /^Does not compile/);
  await expect(result(page).locator("[data-line='4']")).toContainText("length");
  await expect(page.locator("#program .problem")).toHaveText("int n = s.lenght();");
  await expectAccessible(page);
  await editor(page).press("Control+Home");
  await editor(page).press("Enter");
  await button(page, "Line 4").click();
  await expect(editor(page)).toBeFocused();
  expect(await caretLine(page)).toBe(5);
  await page.keyboard.type("//");
  await expect(page.locator("#program .problem")).toHaveCount(0);
});

test("a crash is explained, beside its warning", async ({ page }) => {
  await run(page, main("int[] a = {};\nif (a.length > 0);\n    a[0] = 1;"), /^Crashed/);
  await expect(result(page).locator("[data-line='5']")).toContainText("ArrayIndexOutOfBoundsException");
  await expect(result(page).locator("[data-line='4']")).toContainText("Warning");
  await expectAccessible(page);
  await run(page, main("new javax.swing.JFrame();"), /^Not supported here/);
});

test("output leads to the line that printed it, in whichever file", async ({ page }) => {
  await open(page, {
    "Dog.java": DOG,
    "Pets.java": main('Dog.bark();\nSystem.out.println("Done");', "Pets"),
  });
  await expect(editor(page)).toHaveSource(/class Pets/);
  await button(page, "Run").click();
  await log(page).getByText("Woof").click();
  await expect(editor(page)).toHaveSource(DOG);
  await expect(page.locator("#program .chosen")).toContainText('"Woof"');
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("button", { name: "Printed by line 4 of Pets.java" })).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(editor(page)).toBeFocused();
  expect(await caretLine(page)).toBe(4);
});

test("an opened file keeps its name, and what it replaced can be brought back", async ({ page }) => {
  await editor(page).fill(main("", "Mine"));
  await open(page, { "guess (1).java": `\ufeff${GUESS.replaceAll("\n", "\r\n")}` });
  await expect(editor(page)).toHaveSource(GUESS);
  await button(page, "Run").click();
  await expect(result(page)).toHaveText(/^Does not compile.*Guess\.java/s);
  await button(page, "Name it after its class").click();
  const { name, path } = await downloaded(page, "Download source");
  expect([name, readFileSync(path, "utf8")]).toEqual(["Guess.java", GUESS]);

  await open(page, { "Guess.class": "" });
  await expect(page.getByRole("alert")).toContainText("compiled code");
  await page.getByText("Earlier programs", { exact: true }).click();
  await expectAccessible(page);
  await page
    .getByRole("listitem")
    .filter({ hasText: "Mine.java" })
    .getByRole("button", { name: "Open" })
    .click();
  await expect(editor(page)).toHaveSource(main("", "Mine"));
  await expect(page.getByRole("listitem")).toContainText(["Guess.java"]);
});

test("a dropped class joins the program", async ({ page }) => {
  await editor(page).fill(main("Dog.bark();"));
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "Dog.java"));
    return data;
  }, DOG);
  await editor(page).dispatchEvent("drop", { dataTransfer });
  await expect(editor(page)).toHaveSource(DOG);
  await button(page, "Run").click();
  await expect(log(page)).toHaveText("Woof");
  expect((await downloaded(page, "Download source")).name).toBe("program.zip");
});

test("source survives a reload, a second tab and the record's deletion", async ({ page, context }) => {
  await editor(page).fill("first");
  const other = await context.newPage();
  await other.goto("#/java");
  await expect(editor(other)).toHaveSource("first");
  await editor(other).fill("second");
  await expect(editor(page)).toHaveSource("second");
  await other.goto("#/stats");
  await button(other, "Delete everything").click();
  await button(other, "Yes, delete").press("Enter");
  await expect(other.locator("#announcer")).toHaveText("Deleted.");
  await page.reload();
  await expect(editor(page)).toHaveSource("second");
});

test("each file has its own undo history, and a paste keeps what it covers", async ({ page }) => {
  const undo = async () => {
    for (let count = 0; count < 3; count++) await editor(page).press("ControlOrMeta+z");
  };
  await editor(page).fill("class One { int gone; }");
  await editor(page).press("Shift+Home");
  await page.keyboard.type("class First {}");
  await button(page, "Add a file").click();
  await undo();
  await expect(editor(page)).toHaveSource("");
  await page.keyboard.type("class Second {}");
  await button(page, "First.java").click();
  await editor(page).press("ControlOrMeta+z");
  await expect(editor(page)).toHaveSource("class One { int gone; }");
  await editor(page).press("ControlOrMeta+Shift+Z");
  await expect(editor(page)).toHaveSource("class First {}");

  await editor(page).press("ControlOrMeta+a");
  await paste(page, "Program", "class Pasted {}");
  await button(page, "New program").click();
  await undo();
  await expect(editor(page)).toHaveSource(/^import java.util.Scanner;[^]*Hello[^]*}\n$/);
  await page.getByText("Earlier programs", { exact: true }).click();
  await expect(page.getByRole("listitem")).toContainText([
    /Your own program.*20\d\d.*Pasted.java/,
    "First.java, Second.java",
    "One.java",
  ]);
});

test("source that cannot be saved, or is too large, is told and not lost", async ({ page }) => {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await run(page, main("System.out.print(1);"), "Finished");
  await expect(page.getByText("not being saved")).toBeVisible();
  await paste(page, "Program", "x".repeat(500_001));
  await expect(page.getByRole("alert").last()).toContainText("500 KB");
  await expect(editor(page)).toHaveSource(main("System.out.print(1);"));
});

test("a link's program neither runs nor replaces the user's own until they ask", async ({ page }) => {
  await editor(page).fill(GUESS);
  const link = await copied(page, "Copy link");
  await editor(page).fill("my own");
  await page.goto(link);
  await expect(editor(page)).toHaveSource(GUESS);
  await expect(result(page)).toContainText("Press Run");
  await expectAccessible(page);
  await editor(page).fill("theirs, edited");
  await page.reload();
  await expect(editor(page)).toHaveSource("theirs, edited");
  await page.getByRole("link", { name: "Back to your own program" }).click();
  await expect(editor(page)).toHaveSource("my own");

  await page.goto(fixture("program-format-1.link.txt").trim());
  await button(page, "Keep it as my own").click();
  await expect(page).toHaveURL(/java\?seed=0$/);
  await button(page, "Run").click();
  await expect(log(page)).toHaveText("Woof é");
  await page.goto(link.slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("cut short");
});

test("a program that is too long for a link is told so", async ({ page }) => {
  await editor(page).fill(Array.from({ length: 2000 }, (_, n) => Math.sin(n)).join(" "));
  await button(page, "Copy link").click();
  await expect(page.getByRole("alert")).toContainText("8,000 characters");
});

test("a lab gives a starter of its own, and says whether a run matches", async ({ page }) => {
  await editor(page).fill("my own");
  await page.goto("#/lab/guess");
  await page.getByRole("link", { name: "Write it in Java" }).click();
  await expect(editor(page)).toHaveSource(/public class Guess.*TODO/s);
  await run(page, GUESS.replace("higher", "Higher"), /^Waiting/);
  await enter(page, "Console input", 0, 50, 61);
  await expect(verdict(page)).toHaveText(/^Differs.*prints h, your program prints H/s);
  await expect(verdict(page).locator("[data-line]")).toHaveAttribute("data-line", "20");
  await expectAccessible(page);
  await run(page, GUESS, /^Waiting/);
  await enter(page, "Console input", 0, 50, 61);
  await expect(verdict(page)).toHaveText(/^Matches/);

  await page.reload();
  await expect(editor(page)).toHaveSource(GUESS);
  await page.goto("#/java");
  await expect(editor(page)).toHaveSource("my own");
});

test("output streams while the program sleeps, and Stop wakes it", async ({ page }) => {
  await run(
    page,
    main('System.out.println("a");\nThread.sleep(600_000);\nSystem.out.println("b");'),
    "Running",
  );
  await expect(log(page)).toHaveText("a");
  await button(page, "Stop").click();
  await expect(result(page)).toHaveText(/^Stopped/);
  const timed = "long t = System.currentTimeMillis(); Thread.sleep(300);";
  await run(page, main(`${timed} System.out.print(System.currentTimeMillis() - t >= 300);`), "Finished");
  await expect(log(page)).toHaveText("true");
});

test("an endless loop leaves the page usable, and Stop names its line", async ({ page }) => {
  await run(page, main('System.out.println("in");\nwhile (args.length == 0) {\n}'), "Running");
  await expect(log(page)).toHaveText("in");
  await editor(page).press("Control+End");
  await page.keyboard.type("// typed");
  await expect(editor(page)).toHaveSource(/typed$/);
  await button(page, "Stop").click();
  await expect(result(page)).toHaveText(/^Stopped/);
  await expect(result(page).locator("[data-line='4']")).toContainText("loop");
  await button(page, "Run").click();
  await run(page, main("System.out.print(1);"), "Finished");
  expect(await transcript(page)).toBe("1");
});

test("long output is whole, and a flood shows its end", async ({ page }) => {
  await run(page, main("for (int i = 0; i < 10000; i++) System.out.println(i);"), "Finished");
  expect(await transcript(page)).toBe(Array.from({ length: 10000 }, (_, n) => `${n}\n`).join(""));
  await expect(log(page).getByText("9999")).toBeInViewport();
  for (const print of ["println", "print"]) {
    await run(
      page,
      main(`while (true) System.out.${print}("${"on and ".repeat(9)}");`),
      /^Stopped at the limit/,
    );
    await expect(page.getByText("Only the end is shown")).toBeVisible();
  }
  expect(readFileSync((await downloaded(page, "Download")).path).length).toBeGreaterThan(16_000_000);
});

for (const [name, source, outcome] of [
  ["deep recursion", main("main(args);"), /^Crashed.*StackOverflowError/s],
  ["a huge array", main("long[] a = new long[2_000_000_000];"), /^Crashed.*OutOfMemoryError/s],
  [
    "memory that only grows",
    main("var all = new java.util.ArrayList<int[]>(); while (true) all.add(new int[100_000]);"),
    /^Crashed.*OutOfMemoryError/s,
  ],
  [
    "nesting just below the limit",
    main(`int n = ${"Math.abs(".repeat(180)}1${")".repeat(180)};`),
    "Finished",
  ],
  ["a long chain", main(`int n = 1; n = n${" + n".repeat(380)};`), "Finished"],
  ["nested blocks", main(`${"{".repeat(380)}${"}".repeat(380)}`), "Finished"],
  [
    "very deep parentheses",
    main(`int n = ${"(".repeat(50_000)}1${")".repeat(50_000)};`),
    /^Not supported here/,
  ],
  ["very deep blocks", main("{".repeat(50_000)), /^(Not supported here|Does not compile)/],
]) {
  test(`${name} ends plainly, and the next run works`, async ({ page }) => {
    await run(page, source, outcome);
    await run(page, main("System.out.print(1);"), "Finished");
    expect(await transcript(page)).toBe("1");
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("symbols and Undo are a tap away, and Run brings the console into view", async ({ page }) => {
    await expect(button(page, "Run")).toBeInViewport();
    await button(page, "Run").tap();
    await expect(field(page, "Console input")).toBeInViewport();
    await expect(result(page)).toBeInViewport();
    await editor(page).fill("");
    for (const key of ["{", "Tab", ";"]) await button(page, key).tap();
    await expect(editor(page)).toHaveSource("{    ;}");
    await button(page, "Undo").tap();
    await expect(editor(page)).not.toHaveSource(/;/);
  });
});
