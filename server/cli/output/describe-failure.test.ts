import { writeFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { describeFailure } from "./describe-failure.ts";

test.runIf(process.platform === "linux")("a full disk is a sentence, with no stack", async () => {
  const error = await writeFile("/dev/full", "x").catch((thrown) => thrown);
  expect(describeFailure(error)).toMatch(
    /^The disk refused a write \(ENOSPC[^\n]*free space[^\n]*$/,
  );
});
