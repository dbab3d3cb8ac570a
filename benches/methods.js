// An assignment of 30 calls, and one of 30 JUnit tests: making it, a verdict after a key, and a class of 300.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { heading, medianAndWorst, ms, row } from "./report.js";
import { timed, timedClick, timedKey } from "./stopwatch.js";
import { field, FULL_SPEED, visit } from "./visit.js";

const FOLDER = "target/bench-methods";
const [STUDENTS, KEYS] = [300, 9];
const MATCHES = { selector: "[aria-label=Verdict]", text: /^Matches/ };
const SOLUTION = `import java.util.*;

public class Lab {
    public static boolean isPrime(int n) {
        for (int d = 2; d * d <= n; d++) {
            if (n % d == 0) return false;
        }
        return n > 1;
    }

    public static String binary(int n) {
        return n < 2 ? "" + n : binary(n / 2) + n % 2;
    }

    public static List<Integer> divisors(int n) {
        List<Integer> found = new ArrayList<>();
        for (int d = 1; d <= n; d++) {
            if (n % d == 0) found.add(d);
        }
        return found;
    }
}
`;
const MISTAKES = [
  ["<= n; d++) {", "< n; d++) {"],
  ["n / 2", "n / 3"],
  ["divisors", "factors"],
];

/** Each call with its value, as Java source. */
const CALLS = [1, 2, 9, 12, 17, 25, 64, 97, 360, 1009].flatMap((n) => {
  const divisors = Array.from({ length: n }, (_, index) => index + 1).filter((d) => n % d === 0);
  return [
    [`isPrime(${n})`, String(divisors.length === 2)],
    [`binary(${n})`, `"${n.toString(2)}"`],
    [`divisors(${n})`, `java.util.List.of(${divisors})`],
  ];
});
const TESTS = `import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.Test;
class LabTest {
${CALLS.map(([call, value], index) => `@Test void test${index}() { assertEquals(${value}, Lab.${call}); }`).join("\n")}
}`;

/** @param {import("./visit.js").Site} site */
export async function methods(site) {
  heading("Methods", "to the links", "verdict, median", "worst", `${STUDENTS} students`);
  const zip = classZip();
  for (const [name, text] of [
    ["Calls", CALLS.map(([call]) => call).join("\n")],
    ["JUnit tests", TESTS],
  ]) {
    await visit(site, "#/assignment/new", FULL_SPEED, async (page) => {
      await page.getByRole("radio", { name: "Include none" }).check();
      await field(page, "Reference solution").fill(SOLUTION);
      await field(page, name).fill(text);
      await page.getByText("The checks catch").waitFor();
      const making = await timedClick(page, "Make a link", { selector: ".link-row", text: /./ });
      const href = (/** @type {string} */ name) => page.getByRole("link", { name }).getAttribute("href");
      const [forStudents, forTeacher] = [await href("Student link"), await href("Teacher link")];

      await page.goto(forStudents ?? "");
      await field(page, "Program").fill(SOLUTION);
      await page.getByText("All 30 cases pass").waitFor();
      const times = [];
      for (let key = 0; key < KEYS; key++)
        times.push((await timedKey(page, "Space", { ...MATCHES, comesBack: true })).time);

      await page.goto(forTeacher ?? "");
      await page.reload();
      const choose = () => page.getByLabel("Submissions").setInputFiles(zip);
      await page.getByLabel("Submissions").waitFor();
      const marking = await timed(page, "change", choose, {
        selector: "[aria-label=Progress]",
        text: /with full marks/,
      });
      assert.match(await page.getByRole("status", { name: "Progress" }).innerText(), /150 with full marks/);
      row(
        `30 ${name.replace("Calls", "calls")}`,
        ms(making.time),
        ...medianAndWorst(times),
        ms(marking.time),
      );
    });
  }
}

/** Half of the students have a mistake, and a field of its own makes each program different from every other. */
function classZip() {
  rmSync(FOLDER, { recursive: true, force: true });
  for (let number = 0; number < STUDENTS; number++) {
    const [old, wrong] = MISTAKES[number % 6] ?? ["", ""];
    mkdirSync(`${FOLDER}/class/student${number}`, { recursive: true });
    const source = SOLUTION.replace(old, wrong).replace("{", `{ static int id = ${number};`);
    writeFileSync(`${FOLDER}/class/student${number}/Lab.java`, source);
  }
  execFileSync("jar", ["cfM", "class.zip", "-C", "class", "."], { cwd: FOLDER });
  return `${FOLDER}/class.zip`;
}
