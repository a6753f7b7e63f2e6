import { expect, test } from "vitest";
import { server } from "../hosting/test-support/visits.ts";
import { plainGame } from "../test-support/scenes.ts";
import { TestSession } from "../testing/test-session.ts";
import { answerTo, frameTooLarge } from "./refused-input.ts";

test("a refusal is in the words of the game that has the session, and else as written", async () => {
  const messages = { "session.frameTooLarge": "Como mucho {most} bytes." };
  const { visit } = await server({ game: plainGame({ messages }) });
  const told = (session: TestSession) => answerTo(session, frameTooLarge(100))[0].event.message;
  expect(told((await visit()).session)).toBe("Como mucho 100 bytes.");
  expect(told(new TestSession())).toContain("at most 100 bytes");
});
