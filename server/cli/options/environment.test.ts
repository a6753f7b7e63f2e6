import { resolve } from "node:path";
import { expect, test } from "vitest";
import { forgetBlankSettings, userPath } from "./environment.ts";

const npmStart = {
  npm_package_name: "hearthwild",
  npm_lifecycle_event: "start",
  INIT_CWD: "/typed/here",
};

test("under `npm start`, a path is relative to where that was typed", () => {
  expect(userPath("world", npmStart)).toBe(resolve("/typed/here/world"));
});

test("a path in a game's own script, or under another script, is relative to the working folder", () => {
  expect(userPath("world", { ...npmStart, npm_package_name: "my-game" })).toBe(resolve("world"));
  expect(userPath("world", { ...npmStart, npm_lifecycle_event: "test" })).toBe(resolve("world"));
});

test("a blank setting is no setting", () => {
  const env = { PORT: "", DATABASE_URL: " ", HEARTHWILD_SEED: "", HOST: "::1", OTHER: "" };
  forgetBlankSettings(env);
  expect(env).toEqual({ HOST: "::1", OTHER: "" });
});
