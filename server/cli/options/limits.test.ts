import { expect, test } from "vitest";
import { DEFAULT_LIMITS } from "../../hosting/limits/limits.ts";
import { resolveLimits } from "./limits.ts";

test.each(Object.keys(DEFAULT_LIMITS))("%s has a flag and a variable", (name) => {
  const variable = `HEARTHWILD_LIMIT_${name.replace(/[A-Z]/g, "_$&").toUpperCase()}`;
  expect(resolveLimits([`${name}=7`], {})).toEqual({ ...DEFAULT_LIMITS, [name]: 7 });
  expect(resolveLimits([], { [variable]: "7" })).toEqual({ ...DEFAULT_LIMITS, [name]: 7 });
});

test("a flag beats a preset, which beats the environment", () => {
  const env = { HEARTHWILD_LIMIT_COMMAND_BURST: "1", HEARTHWILD_LIMIT_LINE_LENGTH: "1" };
  expect(resolveLimits(["line-length = 3"], env, { commandBurst: 2, lineLength: 2 })).toMatchObject(
    {
      commandBurst: 2,
      lineLength: 3,
    },
  );
});

test("times may be fractions, and the grace may be none", () => {
  expect(resolveLimits(["loginSeconds=0.5", "linkDeadSeconds=0"], {})).toMatchObject({
    loginSeconds: 0.5,
    linkDeadSeconds: 0,
  });
});

test.each([
  ["lineLenght=5", "Did you mean lineLength?"],
  ["lineLength", "needs a whole number above 0"],
  ["lineLength=0", "The default is lineLength=4000."],
  ["lineLength=1.5", "whole number"],
  ["frameBytes=16KiB", "whole number"],
  ["linkDeadSeconds=", "needs a number from 0"],
  ["loginSeconds=99999999", "up to 2147483"],
])("--limit %s is refused", (flag, message) => {
  expect(() => resolveLimits([flag], {})).toThrow(message);
});

test("a misspelt variable is named, not ignored", () => {
  expect(() => resolveLimits([], { HEARTHWILD_LIMIT_FRAMEBITES: "5" })).toThrow(
    /HEARTHWILD_LIMIT_FRAMEBITES names no limit.*frameBytes/,
  );
});
