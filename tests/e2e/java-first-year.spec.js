import { readFileSync } from "node:fs";
import {
  button,
  copied,
  downloaded,
  expect,
  expectAccessible,
  field,
  fixture,
  test,
  transcript,
} from "./support.js";

const READER = `void main(String[] args) throws IOException {
    IO.println(Files.readString(Path.of(args[0])));
}
`;
const SUM = "class Sum {\n    static int of(int a, int b) {\n        return a - b;\n    }\n}\n";
const SUM_TEST = `import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.*;

class SumTest {
    @Test void addsZero() { assertEquals(2, Sum.of(2, 0)); }
    @Test @DisplayName("<b>adds</b>") void adds() {
        assertEquals(5, Sum.of(2, 3));
    }
    @Test @Disabled void carries() {}
}
`;

const editor = (page) => field(page, "Program");
const result = (page) => page.getByRole("status", { name: "Result" });

async function run(page, name, outcome) {
  await button(page, name).click();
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

test("a shared program reads its data file and arguments, and what it writes can be read and downloaded", async ({
  page,
}) => {
  await page.goto(fixture("program-format-2.link.txt").trim());
  await expect(button(page, "data/scores.txt")).toBeVisible();
  await expect(field(page, "Arguments")).toHaveValue('80 "top marks"');
  await run(page, "Run", "Finished");
  const written = page.getByRole("region", { name: "Written files" });
  await written.getByText("report.txt (15 bytes)").click();
  await expect(written).toContainText("Ann: top marks");
  await expectAccessible(page);
  const { name, path } = await downloaded(page, "Download this file");
  expect([name, readFileSync(path, "utf8")]).toEqual(["report.txt", "Ann: top marks\n"]);
});

test("a typed data file is named, kept over a reload, and carried by the link", async ({ page }) => {
  await page.goto("#/java?seed=0");
  await editor(page).fill(READER);
  await button(page, "Add a data file").click();
  await expect(field(page, "File name")).toBeFocused();
  await field(page, "File name").fill("../words.txt");
  await field(page, "File name").blur();
  await expect(page.getByRole("alert")).toContainText("needs a name such as");
  await field(page, "File name").fill("words.txt");
  await editor(page).fill("one two");
  await field(page, "Arguments").fill("words.txt");
  await run(page, "Run", "Finished");
  expect(await transcript(page)).toBe("one two\n");
  const link = await copied(page, "Copy link");
  await page.reload();
  await button(page, "words.txt").click();
  await expect(editor(page)).toHaveSource("one two");
  await editor(page).fill("changed");
  await page.goto(link);
  await button(page, "words.txt").click();
  await expect(editor(page)).toHaveSource("one two");
  await expect(field(page, "Arguments")).toHaveValue("words.txt");
});

test("tests run in the page, and a failure shows both values and leads to its line", async ({ page }) => {
  await page.goto("#/java?seed=0");
  await open(page, { "Sum.java": SUM, "SumTest.java": SUM_TEST });
  await run(page, "Run tests", "Tests: 1 passed, 1 failed, 1 skipped");
  const failed = page.getByRole("region", { name: "Tests" }).getByRole("listitem").first();
  await expect(failed.getByRole("definition")).toHaveText(["5", "-1"]);
  await expectAccessible(page);
  await failed.getByRole("button", { name: /<b>adds<\/b>/ }).click();
  await expect(editor(page)).toHaveSource(SUM_TEST);
  await button(page, "Sum.java").click();
  await editor(page).fill(SUM.replace("-", "+"));
  await run(page, "Run tests", "Tests: 2 passed, 0 failed, 1 skipped");
});

test("the console shows colours, overwrites a line and clears, as a terminal does", async ({ page }) => {
  await page.goto("#/java?seed=0");
  await editor(page).fill(
    String.raw`void main() { IO.print("old\n\033[H\033[2J10%\r99%\n\033[31mred\033[0m"); }`,
  );
  await run(page, "Run", "Finished");
  const log = page.getByRole("log", { name: "Console" });
  await expect(log).toHaveText("99% red");
  const colour = (text) => log.getByText(text).evaluate((part) => getComputedStyle(part).color);
  expect(await colour("red")).not.toBe(await colour("99%"));
  await expectAccessible(page);
});
