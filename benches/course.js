// A year's work in one browser: 30 assignments with 300 students each.

import { statSync } from "node:fs";
import { heading, kilobytes, median, ms, row } from "./report.js";
import { timed, timedLink } from "./stopwatch.js";
import { button, field, FULL_SPEED, repeated, visit } from "./visit.js";

const ASSIGNMENTS = 30;
const STUDENTS = 300;
const MARKED = { selector: "[aria-label=Progress]", text: /300 with full marks/ };

/** About 2 KB, which differs for each student. @param {number} number */
const program = (number) =>
  Array.from(
    { length: 40 },
    (_, line) => `// Step ${line} of my plan gives ${Math.sin(40 * number + line)}.\n`,
  ).join("") + "void main() { IO.println(2 * Integer.parseInt(IO.readln())); }";

/** @param {import("./visit.js").Site} site */
export function course(site) {
  heading("A course of classes of 300", "to open Teach", "to its marks");
  return visit(site, "#/teach", FULL_SPEED, async (page) => {
    for (let count = 1; count <= ASSIGNMENTS; count++) {
      await setAndMark(page, count);
      if (count === 1 || count === ASSIGNMENTS) await timeOpening(page, count);
    }
    await page.goto("#/teach");
    const start = performance.now();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Back up everything").click(),
    ]);
    const backup = await download.path();
    row(`A backup, of ${kilobytes(statSync(backup).size)}`, ms(performance.now() - start));
    await visit(site, "#/teach", FULL_SPEED, async (other) => {
      const restore = () => other.getByLabel("Restore a backup").setInputFiles(backup);
      row(
        "Restoring it in another profile",
        ms(
          (await timed(other, "change", restore, { selector: "[aria-label=Backup]", text: /is restored/ }))
            .time,
        ),
      );
    });
  });
}

/**
 * @param {import("./visit.js").Page} page
 * @param {number} number
 */
async function setAndMark(page, number) {
  await page.goto("#/assignment/new");
  await field(page, "Title").fill(`Lab ${number}`);
  await field(page, "Reference solution").fill(program(0));
  await field(page, "Example inputs").fill("3\n---\n10");
  await button(page, "Make a link").click();
  await page.getByRole("link", { name: "Teacher link" }).click();
  const files = Array.from({ length: STUDENTS }, (_, student) => ({
    name: `student_${1000 + student}_${9000 + student}_Main.java`,
    mimeType: "text/plain",
    buffer: Buffer.from(program(STUDENTS * number + student)),
  }));
  await page.getByLabel("Submissions").setInputFiles(files);
  await page.locator(MARKED.selector, { hasText: MARKED.text }).waitFor();
}

/**
 * Each opening follows a reload, so that nothing is in memory.
 * @param {import("./visit.js").Page} page
 * @param {number} count
 */
async function timeOpening(page, count) {
  const times = await repeated(7, async () => {
    await page.goto("#/random");
    await page.reload();
    await page.waitForTimeout(1000);
    const teach = await timedLink(page, "#/teach", { selector: ".taught li", text: /all marked/ });
    const classes = page.locator(".taught li", { hasText: "300 students, all marked" });
    await classes.nth(count - 1).waitFor();
    return [
      teach.time,
      (await timed(page, "click", () => classes.first().getByRole("link").click(), MARKED)).time,
    ];
  });
  row(`With ${count} of them`, ...[0, 1].map((column) => ms(median(times.map((pair) => pair[column])))));
}
