import { expect, test } from "vitest";
import { grouped, together } from "./problem-groups.ts";

test("errors come first, and a problem that is saved too is listed once", () => {
  const blank = { key: "room:a/hall", path: [], message: "Blank.", isWarning: true };
  const stray = { ...blank, key: "kind:a/cup", message: "Stray." };
  const wrong = { key: "kind:a/cup", path: [], message: "Wrong." };
  expect(grouped(together([blank, stray], [stray, wrong]))).toEqual([
    ["kind:a/cup", [{ ...wrong, isUnsaved: true }, stray]],
    ["room:a/hall", [blank]],
  ]);
});
