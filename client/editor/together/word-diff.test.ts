import { expect, test } from "vitest";
import { wordDiff } from "./word-diff.ts";

test("the words that differ are marked", () => {
  const marked = wordDiff("A low, dark hall of stone.", "A dark old hall of red brick.").map(
    (side) => side.map(({ text, isDifferent }) => (isDifferent ? `[${text}]` : text)).join(""),
  );
  expect(marked).toEqual(["A [low,] dark hall of [stone].", "A dark [old] hall of [red brick]."]);
});
