import { expect, test } from "vitest";
import { serveTelnet } from "./test-support/serve-telnet.ts";
import { terminalTypes } from "./test-support/telnet-client.ts";

test("a screen reader gets the map in words, and any other client the picture", async () => {
  const { join } = await serveTelnet();
  const ada = await join("Ada", terminalTypes("MUDLET", "ANSI", "MTTS 77"));
  expect((await ada.type("map")).text).toBe(
    "The Moor\nYou are here: Open Heath.\nSoutheast: Peat Hut.\n> ",
  );
  const bob = await join("Bob");
  expect((await bob.type("map")).text).toMatch(/^The Moor\n\[@\].*Key: you \(@\)\.\n> $/s);
});
