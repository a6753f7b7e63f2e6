import { expect, test } from "vitest";
import { createLogger } from "./logger.ts";

test("an error is logged with its stack, and without the secrets around it", () => {
  const lines: string[] = [];
  const log = createLogger("info", { write: (line) => lines.push(line) });
  const failure = Object.assign(new Error("no such table"), { parameters: ["hunter2"] });
  log.error(
    { err: failure, error: failure, token: "hunter2", login: { password: "hunter2" } },
    "Failed",
  );
  expect(lines.join()).not.toContain("hunter2");
  const logged = { message: "no such table", stack: expect.stringContaining("logger.test.ts") };
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { level: "error", msg: "Failed", err: logged, error: logged },
  ]);
});
