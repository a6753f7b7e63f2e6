import { PassThrough } from "node:stream";
import { harmlessLine } from "hearthwild/protocol";
import { expect, test } from "vitest";
import { PASSWORD } from "../cli/test-support/bot.ts";
import { ConsoleSession } from "./console/console-session.ts";
import { Parser } from "./telnet/parser.ts";
import { serveTelnet } from "./telnet/test-support/serve-telnet.ts";

const KEYS = Object.entries({
  "an arrow": "\x1b[A",
  "Ctrl and an arrow": "\x1b[1;5D",
  "Alt and an arrow": "\x1b\x1b[C",
  "an arrow in application mode": "\x1bOB",
  F1: "\x1bOP",
  "Shift and F1": "\x1bO2P",
  F5: "\x1b[15~",
  "F1 on Linux's console": "\x1b[[A",
  "Shift and Home in rxvt": "\x1b[7$",
  "Alt and a letter": "\x1bb",
  "Alt and a wide character": "\x1b🔥",
  "Alt and a bracket": "\x1b]",
  "the brackets of a paste": "\x1b[200~\x1b[201~",
  "Shift and Enter, with modifyOtherKeys": "\x1b[27;2;13~",
  "Shift and a letter, in kitty's protocol": "\x1b[101;2u",
  "a click": "\x1b[<0;10;4M",
  "a report of a mode": "\x1b[4;2$y",
  "a title": "\x1b]0;title\x07",
  "a report of a colour": "\x1b]11;rgb:00/00/00\x1b\\",
  "a report of a version": "\x1bP>|term(1)\x1b\\",
  "a pasted reset": "\x1b(B\x1b[m",
});

/** The parser takes a byte at a time, so this is also every way to cut the line into packets. */
function overTelnet(typed: string) {
  const parser = new Parser({ lineLength: 100, frameBytes: 100 });
  return [...Buffer.from(`${typed}\r\n`)].flatMap((byte) => parser.push(byte) ?? []);
}

const line = (text: string) => [{ type: "line", text }];

test.each(KEYS)("%s leaves nothing in a line", (_name, keys) => {
  expect(harmlessLine(`lo${keys}ok${keys}`)).toBe("look");
  expect(overTelnet(`lo${keys}ok${keys}`)).toEqual(line("look"));
  expect(overTelnet(`lox${keys}\x7fok`)).toEqual(line("look"));
});

test.each(KEYS)("nor does %s in a terminal's own line", async (_name, keys) => {
  const [keyboard, screen] = [new PassThrough(), new PassThrough().resume()];
  for (const stream of [keyboard, screen]) Object.assign(stream, { isTTY: true });
  const session = new ConsoleSession(keyboard, screen, 100);
  keyboard.write(`${keys}look${keys}\r`);
  expect(await session.read()).toEqual({ type: "command", text: "look" });
  session.disconnect();
});

test.each(["\x1b", "\x1b[", "\x1b[1;", "\x1bO"])("%j ends with its line", (start) => {
  expect(harmlessLine(`look${start}`)).toBe("look");
  expect(overTelnet(`look${start}\r\nAda`)).toEqual([...line("look"), ...line("Ada")]);
});

test("Alt and Backspace is one key", () => {
  expect(overTelnet("lo\x1b\x7fok")).toEqual(line("look"));
});

test("a password that is pasted into a terminal is the one that is typed", async () => {
  const ada = await (await serveTelnet()).connect();
  for (const answer of ["Ada", "yes", `\x1b[200~${PASSWORD}\x1b[201~`]) await ada.type(answer);
  expect((await ada.type(PASSWORD)).text).toContain("Open Heath");
});
