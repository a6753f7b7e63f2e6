import { expect, test } from "vitest";
import { serveTelnet } from "./test-support/serve-telnet.ts";

test.each([
  ["a slip that is rubbed out", ";\bsay hi"],
  ["the NUL bytes that keep a connection alive", "\0\0say hi"],
])("a line is understood after %s", async (_, line) => {
  const ada = await (await serveTelnet()).join("Ada");
  expect((await ada.type(line)).text).toBe('You say, "hi"\n> ');
});
