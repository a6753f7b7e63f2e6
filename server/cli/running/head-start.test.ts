import { expect, test } from "vitest";
import { runsOnEmbedded } from "./head-start.ts";

const URL = "postgres://localhost/world";

test.each([
  ["start", undefined, true],
  ["play --name Ada", undefined, true],
  ["start", " ", true],
  ["start --database-url=", URL, true],
  ["start", URL, false],
  [`start --port 0 --database-url ${URL}`, undefined, false],
  [`start --database-url=${URL}`, undefined, false],
  ["start --help", undefined, false],
  ["check", undefined, false],
])("`%s` with DATABASE_URL=%s runs on the embedded database: %s", (line, DATABASE_URL, is) => {
  expect(runsOnEmbedded(line.split(" "), { DATABASE_URL })).toBe(is);
});
