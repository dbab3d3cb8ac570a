// What each part of the release site may weigh, in gzipped kilobytes. A budget is 5% above the size that was reached.
// Raising one takes a reason in the commit.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";

const PARTS = {
  html: { files: /^index\.html$/, budget: 12 },
  gamesPage: { files: /^sameseed-/, budget: 372 },
  wordLists: { files: /\/words\//, budget: 21.6 },
  gamesWorker: { files: /\/(games-worker|worker\.js)/, budget: 207 },
  classroomPage: { files: /\/(classroom(\.js|_bg)|style\/)/, budget: 837 },
  editor: { files: /\/editor\.js/, budget: 160 },
  classroomWorker: { files: /\/classroom-worker/, budget: 1916 },
};

function kilobytes(...parts) {
  const names = readdirSync("dist", { recursive: true }).filter((name) =>
    parts.some(({ files }) => files.test(name)),
  );
  expect(names).not.toEqual([]);
  return names.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0) / 1000;
}

for (const [name, part] of Object.entries(PARTS)) {
  test(`${name} keeps to its budget`, () => expect(kilobytes(part)).toBeLessThanOrEqual(part.budget));
}

test("a game takes at most 400 KB before play, and 650 KB before its first hint", () => {
  const beforePlay = [PARTS.html, PARTS.gamesPage, PARTS.wordLists];
  expect(kilobytes(...beforePlay)).toBeLessThanOrEqual(400);
  expect(kilobytes(...beforePlay, PARTS.gamesWorker)).toBeLessThanOrEqual(650);
});
