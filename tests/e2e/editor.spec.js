// The code editor: typing, the compiler's problems and suggestions, and the size of its text.

import { button, expect, expectAccessible, field, test } from "./support.js";

const editor = (page) => field(page, "Program");
const underlined = (page) => page.locator("#program .cm-lintRange");
const fontSize = (page) => editor(page).evaluate((box) => parseFloat(getComputedStyle(box).fontSize));
/** A suggestion cannot be taken in the moment after the list opens, so that a fast Enter stays a new line. */
const SUGGESTION_DELAY = 100;

/** Leaves the caret at the end of the body. */
async function write(page, body) {
  await editor(page).fill(
    `class Main {\n    public static void main(String[] args) {\n        ${body}\n    }\n}`,
  );
  for (const key of ["ArrowUp", "ArrowUp", "End"]) await page.keyboard.press(key);
}

test.beforeEach(({ page }) => page.goto("#/java?seed=0"));

test("it closes brackets, indents, comments, undoes, and lets the keyboard out", async ({ page }) => {
  const typed = 'class A {\n    String s = f("x");\n}';
  await editor(page).fill("");
  await page.keyboard.type('class A {\nString s = f("x");');
  await expect(editor(page)).toHaveSource(typed);
  await expect(page.locator("#program .keyword")).toHaveText(["class"]);
  await page.keyboard.press("ControlOrMeta+/");
  await expect(editor(page)).toHaveSource(/\n {4}\/\/ String/);
  await page.keyboard.press("ControlOrMeta+/");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("Tab");
  await expect(editor(page)).toHaveSource(typed.replace(/^/gm, "    "));
  await page.keyboard.press("ControlOrMeta+z");
  await expect(editor(page)).toHaveSource(typed);

  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(button(page, "Run")).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Shift+Tab");
  await expect(button(page, "Add a data file")).toBeFocused();

  await editor(page).fill(typed.replace("    ", "").replace("}", "        }"));
  await button(page, "Re-indent").click();
  await expect(editor(page)).toHaveSource(typed);
  await page.keyboard.press("ControlOrMeta+f");
  await page.keyboard.type("String");
  await expect(page.locator(".cm-searchMatch")).toHaveText("String");
  await expectAccessible(page);
});

test("a problem is underlined once its line is left, and an import is one click", async ({ page }) => {
  await write(page, "nothing();");
  await expect(underlined(page)).toHaveText(["nothing"]);
  await page.keyboard.type(" Scanner in;");
  await expect(underlined(page)).toHaveCount(0);
  await page.keyboard.press("Shift+Home");
  await page.keyboard.type("Random dice;");
  await page.keyboard.press("ArrowDown");
  await expect(underlined(page)).toHaveText(["Random"]);
  await page.keyboard.press("F8");
  await expect(page.locator(".cm-tooltip")).toContainText("java.util.Random");
  await page.getByRole("button", { name: "Add the import" }).click();
  await expect(editor(page)).toHaveSource(/^import java.util.Random;\n\nclass Main/);
  await expect(underlined(page)).toHaveCount(0);
});

test("members and classes are suggested in a file that does not compile", async ({ page }) => {
  await write(page, 'String name = "Robin"; int broken = ;');
  await page.keyboard.type("\nname.su");
  await expect(page.getByRole("option")).toContainText([/^subSequence\(int/, /^substring\(int \w+\)String/]);
  await expectAccessible(page);
  await page.keyboard.type("bst");
  await page.getByRole("option").first().click();
  await page.keyboard.type("1);\nnew ArrayLi");
  await expect(page.getByRole("option")).toHaveText(["ArrayListjava.util"]);
  await page.waitForTimeout(SUGGESTION_DELAY);
  await page.keyboard.press("Enter");
  await expect(editor(page)).toHaveSource(
    /^import java.util.ArrayList;.*name\.substring\(1\);\s+new ArrayList\n/s,
  );

  await page.keyboard.type("(); nam");
  await expect(page.getByRole("option")).toHaveText(["nameString"]);
  await page.keyboard.type("e");
  await expect(page.getByRole("option")).toHaveCount(0);
});

test("a teacher can turn the suggestions off", async ({ page }) => {
  await page.goto("#/assignment/new");
  await field(page, "Reference solution").fill("class A { static int twice(int n) { return 2 * n; } }");
  await page.getByRole("group", { name: "Completion in the editor" }).getByLabel("Off").check();
  await button(page, "Make a link").click();
  await page.getByRole("link", { name: "Student link" }).click();
  await write(page, "System");
  await page.keyboard.type(".");
  // The verdict is asked for later than a suggestion would be.
  await expect(page.getByRole("status", { name: "Verdict" })).toHaveText(/^Does not compile/);
  await expect(editor(page)).toBeFocused();
  await expect(page.locator("#program").getByRole("option")).toHaveCount(0);
});

test("a long file can be filled and read, and its wrapped lines keep their indentation", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const long = `    // ${"é word ".repeat(12)}\n`.repeat(2000);
  await editor(page).fill(long);
  await editor(page).fill(`${long}    // end`);
  await expect(editor(page)).toHaveSource(`${long}    // end`);
  await expect(editor(page).getByText("// end")).toBeInViewport();
  const [first, second] = await page
    .locator("#program .comment")
    .nth(-2)
    .evaluate((comment) => [...comment.getClientRects()].map(({ left }) => left));
  expect(second).toBeGreaterThan(first);
  expect(await fontSize(page)).toBeGreaterThanOrEqual(16);
});

test("the size of the text is remembered", async ({ page }) => {
  const usual = await fontSize(page);
  await button(page, "Larger text").click();
  await page.reload();
  expect(await fontSize(page)).toBeGreaterThan(usual);
  await button(page, "Smaller text").click();
  expect(await fontSize(page)).toBe(usual);
});
