import { describe, expect, test } from "vitest";
import { evaluate } from "./expression.ts";
import { parse } from "./program.ts";
import { substitute } from "./substitution.ts";

describe("an expression has the value that the real server gives it", () => {
  test.each([
    ["2 + 3 * 4", "14"],
    ["(2 + 3) * 4", "20"],
    ["10 - 2 - 3", "11"],
    ["7 / 2", "3"],
    ["7 / 0", "0"],
    ["-5 + 2", "-7"],
    ["Ada == ADA", "1"],
    ["007 == 7", "1"],
    ["9 < 10", "1"],
    ["pear >= apple", "0"],
    ["teleporter /= LEP", "1"],
    ["teleporter /= ", "0"],
    ["!", "1"],
    ["!0 && (a != b || 0)", "1"],
    ['"a + b"', '"a + b"'],
    ["2147483647 + 1", "-2147483648"],
  ])("%s is %s", (expression, value) => {
    expect(evaluate(expression, (text) => text)).toBe(value);
  });
});

test("numbers are compared at any length, where the real server has 32 bits, since ids are long", () => {
  const ids = "100000000000000000000000000000001 == 100000000000000000000000000000002";
  expect(evaluate(ids, (text) => text)).toBe("0");
});

test("variables are found with their fields, and a percent sign is written twice", () => {
  const show = ({ variable, fields }) =>
    `<${[variable, ...fields.map(({ name, argument }) => `${name}:${argument}`)].join(" ")}>`;
  expect(substitute("%Actor.eq(%a.b(1)%).name% has 5%% of %%x[%i%]%%", show)).toBe(
    "<actor eq:%a.b(1)% name:> has 5% of %x[<i>]%",
  );
  expect(substitute("%a%".repeat(100), () => "x".repeat(100))).toHaveLength(511);
});

test("blocks that are not closed, and ends of none, are slips", () => {
  const { slips } = parse("end\nif 1\n  while 1\n  endif\nbreak");
  expect(slips).toEqual([
    { line: 1, message: 'This "end" is in no block.' },
    { line: 3, message: 'This "while" has no "done".' },
  ]);
});
