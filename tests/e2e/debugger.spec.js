// Stepping through a run, on the Java page and on an assignment.

import { readFileSync } from "node:fs";
import { button, copied, enter, expect, expectAccessible, field, test } from "./support.js";

const java = (path) => readFileSync(new URL(`../java/${path}.java`, import.meta.url), "utf8");
const editor = (page) => field(page, "Program");
const position = (page) => page.getByRole("status", { name: "Position" });
const result = (page) => page.getByRole("status", { name: "Result" });
const variables = (page) => page.getByRole("region", { name: "Variables" });
const time = (page) => page.getByRole("slider", { name: "Time" });
const log = (page) => page.getByRole("log", { name: "Console" });
const lineNumber = (page, line) => page.locator(".cm-lineNumbers").getByText(String(line), { exact: true });

const SUM = `void main() {
    int sum = 0;
    for (int i = 1; i < 4; i++) {
        sum += i;
        IO.println("Sum " + sum);
    }
}`;

async function stepThrough(page, source) {
  await page.goto("#/java?seed=0");
  await editor(page).fill(source);
  await button(page, "Step through").click();
  await expect(position(page)).toHaveText(/^Line \d+ runs next/);
}

async function move(page, name, wanted) {
  await button(page, name).click();
  await expect(position(page)).toHaveText(wanted);
}

test("the buttons, a breakpoint and the slider move both ways, and the console follows", async ({ page }) => {
  await stepThrough(page, SUM);
  await expect(position(page)).toHaveText("Line 2 runs next.");
  await move(page, "Step", /^Line 3/);
  await expect(variables(page).getByRole("button")).toHaveAccessibleName("int sum = 0, just set.");
  await move(page, "Step", "Line 3 runs next: 1 < 4 is true.");
  await expect(page.locator("#program .statement")).toHaveText("i < 4");
  await lineNumber(page, 5).click();
  await button(page, "Continue").dblclick();
  await expect(variables(page)).toContainText("sum = 3");
  await expect(log(page)).toHaveText("Sum 1");
  await expectAccessible(page);

  await time(page).press("End");
  await expect(position(page)).toHaveText("Finished.");
  await move(page, "Step back", /^Line 7/);
  await log(page).getByText("Sum 3").click();
  await expect(position(page)).toHaveText(/^Line 5 runs next. This line prints/);
  await expect(log(page)).toHaveText("Sum 1");
  await time(page).press("Home");
  await expect(position(page)).toHaveText(/^Line 2/);
  await expect(log(page)).toBeEmpty();

  await editor(page).press("Control+Home");
  await page.keyboard.press("Enter");
  await expect(position(page)).toBeHidden();
  await expect(lineNumber(page, 6)).toHaveClass(/breakpoint/);
});

test("the keyboard alone sets a breakpoint, steps, and asks what set a value", async ({ page }) => {
  await page.goto("#/java");
  await editor(page).fill(java("pictures/SharedArray"));
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "F9", "Escape", "Tab", "Tab", "Enter"]) {
    await page.keyboard.press(key);
  }
  await expect(button(page, "Step")).toBeFocused();
  await page.keyboard.press("c");
  await expect(position(page)).toHaveText(/^Line 7/);
  await expect(variables(page)).toContainText(/scores points to (int\[\] #\d).*same points to \1/);
  await expect(variables(page).locator(".arrow")).toHaveCount(3);
  await variables(page).focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(position(page)).toHaveText("Line 4 runs next. This line sets same.");
  await page.keyboard.press("ArrowLeft");
  await expect(position(page)).toHaveText("Line 3 runs next.");
});

test("a loop has a trace table, and a recursion has a tree of its calls", async ({ page }) => {
  await stepThrough(page, SUM);
  await time(page).fill("6");
  await button(page, "Trace table").click();
  await expect(page.getByRole("row")).toHaveText([/Pass\s*sum\s*i/, "Before01", "111", "232", "363"]);
  await expectAccessible(page);
  await move(page, "3", /^Line 4/);

  await editor(page).fill(java("pictures/Fibonacci"));
  await move(page, "Step through", /^Line 10/);
  await move(page, "Step", /^Line 3/);
  await button(page, "Calls").click();
  const calls = page.getByRole("region", { name: "Calls" });
  await expect(calls.getByRole("button")).toHaveCount(9);
  await expect(calls).toContainText("fib(4) returns 3");
  await calls.getByRole("button", { name: "fib(0)" }).first().click();
  await expect(position(page)).toHaveText(/^Line 3 runs next: 0 < 2 is true/);
  await expectAccessible(page);
  await move(page, "Step out", /fib\(3\)|fib\(2\) returned 1/);
});

test("a link opens at its step, with what was typed, but only when the reader asks", async ({ page }) => {
  await page.goto("#/java?seed=0");
  await button(page, "Step through").click();
  await move(page, "Continue", /^Line 7 is waiting for input/);
  await enter(page, "Console input", "Robin");
  await expect(position(page)).toHaveText(/^Line 8/);
  const link = await copied(page, "Copy link");
  await page.goto("#/");
  await page.goto(link);
  await expect(page.getByText("open it at step 4")).toBeVisible();
  await expect(result(page)).toContainText("Press Run");
  await move(page, "Step through", /^Line 8/);
  await expect(variables(page)).toContainText('name = "Robin"');
  await button(page, "Stop").click();
  await expect(position(page)).toBeHidden();
});

test("a crash and a failed test open where they went wrong", async ({ page }) => {
  await page.goto("#/java");
  await editor(page).fill(
    "void main() {\n    int n = Integer.parseInt(IO.readln());\n    IO.println(1 / n);\n}",
  );
  await button(page, "Run").click();
  await expect(result(page)).toHaveText(/^Waiting/);
  await enter(page, "Console input", 0);
  await move(page, "See the variables at the crash", "Line 3 is where the program crashed.");
  await expect(variables(page)).toContainText("n = 0");
  await expect(result(page)).toContainText("ArithmeticException");

  await editor(page).fill(`class SumTest {
    @org.junit.jupiter.api.Test void adds() {
        int sum = 1 - 1;
        org.junit.jupiter.api.Assertions.assertEquals(2, sum);
    }
}`);
  await button(page, "Run tests").click();
  await move(page, "See the variables at the failure", /^Line 4 runs next. The test fails/);
  await expect(variables(page)).toContainText("sum = 0");

  await editor(page).fill("void main() { int n = ; }");
  await button(page, "Step through").click();
  await expect(result(page)).toHaveText(/^Does not compile/);
  await expect(position(page)).toBeHidden();
});

test("an endless loop with a large heap can be stepped through at once, and then run", async ({ page }) => {
  await stepThrough(
    page,
    `void main() {
    var all = new ArrayList<int[]>();
    for (int i = 0; i < 100_000; i++) all.add(new int[] { i });
    while (true) all.get(0)[0]++;
}`,
  );
  await lineNumber(page, 4).click();
  await button(page, "Continue").click();
  await expect(variables(page)).toContainText("99,970 more", { timeout: 40_000 });
  await button(page, "Run").click();
  await expect(result(page)).toHaveText("Running");
  await expect(position(page)).toBeHidden();
});

test("an assignment's failed run and failed test open in the debugger", async ({ page }) => {
  await page.goto("#/assignment/guess");
  await editor(page).fill(java("Guess").replace("GOT IT", "Got it"));
  await button(page, "See where it goes wrong").first().click();
  await expect(position(page)).toContainText("the first text that is not as expected");
  await expect(page.locator("#program .next")).toContainText("Got it");
  await expectAccessible(page);

  await page.goto("#/assignment/calendar");
  await expect(editor(page)).toHaveSource(/CalendarTester/);
  await editor(page).press("Enter");
  await button(page, "See where it goes wrong").first().click();
  await expect(position(page)).toContainText("The test fails");
  await move(page, "Continue", /^Tests: /);
});

test("a result from before an edit does not open in the debugger", async ({ page }) => {
  await page.goto("#/assignment/guess");
  await editor(page).fill(java("Guess").replace("GOT IT", "Got it"));
  const debug = button(page, "See where it goes wrong").first();
  await expect(page.getByRole("button", { name: "Show the line" })).toBeVisible();
  await expect(debug).toBeEnabled();

  // The next result comes too soon to be sure of seeing the button in between, so the page itself watches.
  const states = await debug.evaluateHandle((button) => {
    const states = [];
    new MutationObserver(() => states.push(button.ariaDisabled)).observe(button, { attributes: true });
    return states;
  });
  await editor(page).fill(java("Guess").replace("Seed value", "Seed"));
  await debug.click();
  await expect(page.locator("#program .next")).toContainText("Seed is");
  expect(await states.jsonValue()).toContain("true");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the line that runs next, the buttons and the variables are in view together", async ({ page }) => {
    await stepThrough(page, SUM);
    await move(page, "Step", /^Line 3/);
    for (const part of [
      page.locator("#program .next"),
      button(page, "Step"),
      variables(page).getByRole("button"),
    ]) {
      await expect(part).toBeInViewport();
    }
  });
});
