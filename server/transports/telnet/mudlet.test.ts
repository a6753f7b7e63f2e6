import { expect, test } from "vitest";
import { DO, GMCP, NAWS, WILL } from "./codes.ts";
import { command } from "./encode.ts";
import { serveTelnet } from "./test-support/serve-telnet.ts";
import { gmcp, terminalTypes, windowSize } from "./test-support/telnet-client.ts";

const MUDLET = Buffer.concat([
  command(DO, GMCP),
  gmcp('Core.Supports.Set ["Char 1", "Room 1"]'),
  terminalTypes("MUDLET", "ANSI-TRUECOLOR", "MTTS 2349"),
]);

test("Mudlet's prompt is in brackets, and a question is not", async () => {
  const ada = await (await serveTelnet()).join("Ada", MUDLET);
  expect((await ada.type("")).text).toBe("> ");
  expect((await ada.type("bleed")).text).toBe("< health 9/12 > ");
  expect((await ada.type("password")).text).toMatch(/^Your current password: $/m);
});

test("it is also known by its greeting in GMCP", async () => {
  const hello = gmcp('Core.Hello {"client":"Mudlet","version":"4.19"}');
  const ada = await (await serveTelnet()).join("Ada", command(DO, GMCP), hello);
  expect((await ada.type("bleed")).text).toBe("< health 9/12 > ");
});

test("the exits and the prompt stay on one line each, however narrow the window", async () => {
  const ada = await (await serveTelnet()).join("Ada", MUDLET, command(WILL, NAWS), windowSize(12));
  await ada.type("bleed");
  expect((await ada.type("look")).text).toBe("Open Heath\nExits: southeast.\n< health 9/12 > ");
});

test("each room follows a prompt, when moves are typed ahead", async () => {
  const ada = await (await serveTelnet()).join("Ada", MUDLET);
  ada.write("se\nnw\n");
  const { text } = await ada.hear((heard) => /Open Heath.*> $/s.test(heard.text));
  expect(text).toBe("Peat Hut\nExits: northwest.\n> \nOpen Heath\nExits: southeast.\n> ");
});

test("a move that is refused in a game's own words is also refused in the mapper's", async () => {
  const { join } = await serveTelnet();
  const ada = await join("Ada", MUDLET);
  expect((await ada.type("up")).text).toBe("You can't go that way.\n> ");
  expect((await ada.type("get bog")).text).not.toContain("go that way");
  await ada.type("se");
  await ada.type("bog");
  expect((await ada.type("nw")).text).toBe("The bog holds you.\nYou can't go that way.\n> ");

  const bob = await join("Bob");
  await bob.type("bog");
  expect((await bob.type("se")).text).toBe("The bog holds you.\n> ");
});

test("its gauges get the names that they go by, beside the game's", async () => {
  const { game, join } = await serveTelnet();
  const ada = await join("Ada", MUDLET);
  const bars = ["health", "stamina", "mana", "mp"].map((name, value) => ({ name, value, max: 9 }));
  await game.turn(() => game.character("Ada").send({ type: "vitals", bars }));
  await ada.type("");
  expect(ada.all.gmcp("Char.Vitals")).toMatchObject([
    { health: 0, hp: 0, maxhp: 9, stamina: 1, mv: 1, maxmv: 9, mana: 2, mp: 3 },
  ]);
});

test("its chat window gets whole messages once it has asked for them", async () => {
  const asks = gmcp('Core.Supports.Add ["Comm 1","Comm.Channel 1"]');
  const narrow = [command(WILL, NAWS), windowSize(12)];
  const ada = await (await serveTelnet()).join("Ada", MUDLET, asks, ...narrow);
  expect((await ada.type("chat good evening")).gmcp("Comm.Channel.Text")).toEqual([
    { channel: "chat", talker: "Ada", text: "[chat] Ada: good evening" },
  ]);
});
