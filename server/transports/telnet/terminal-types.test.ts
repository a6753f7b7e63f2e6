import { expect, test } from "vitest";
import { TTYPE } from "./codes.ts";
import { serveTelnet } from "./test-support/serve-telnet.ts";
import { terminalTypes } from "./test-support/telnet-client.ts";

test.each([
  { client: "one type", answers: ["xterm", "xterm"] },
  { client: "MTTS", answers: ["TINTIN++", "xterm", "MTTS 5", "MTTS 5"] },
  { client: "a list that goes round", answers: ["xterm", "vt100", "xterm"] },
  {
    client: "a list, back to its first",
    answers: ["ansi", "vt100", "vt52", "dumb", "dumb", "ansi"],
  },
  { client: "no end", answers: [..."abcdefgh"] },
])("a client with $client is asked once for each answer, and no more", async ({ answers }) => {
  const ada = (await serveTelnet({}, 600_000)).open();
  const asked = () => ada.all.payloads(TTYPE).length;
  ada.write(terminalTypes());
  for (const [index, answer] of answers.entries()) {
    await ada.hear(() => asked() > index);
    expect(asked()).toBe(index + 1);
    ada.write(terminalTypes(answer));
  }
  await ada.hear(() => ada.all.text.includes("What is your name?"));
  await ada.signUp("Ada");
  expect(asked()).toBe(answers.length);
  expect((await ada.type("sketch")).styled).toContain("\x1b[32mYou sketch.");
});
