import { expect, test, vi } from "vitest";
import { DO, GMCP } from "./codes.ts";
import { command } from "./encode.ts";
import { charVitals, roomInfo, roomNumber } from "./gmcp-bodies.ts";
import { serveTelnet } from "./test-support/serve-telnet.ts";
import { gmcp } from "./test-support/telnet-client.ts";

const ON = command(DO, GMCP);

test("Room.Info describes a room, and its exits lead to the numbers that the next rooms have", async () => {
  const { game, join } = await serveTelnet();
  const ada = await join("Ada", ON);
  const [hut] = (await ada.type("se")).gmcp("Room.Info");
  expect(ada.all.gmcp("Room.Info")[0]).toEqual({
    num: hut.exits.nw,
    id: game.room("moor/heath").id,
    name: "Open Heath",
    area: "The Moor",
    terrain: "heath",
    environment: "heath",
    exits: { se: hut.num },
    coord: { x: 40, y: 7, z: 0 },
  });
});

test("room numbers keep their rule, and an unknown room has none", () => {
  expect(roomNumber("abc")).toBe((0xba7816bf8f01 % (2 ** 31 - 1)) + 1);
  const room = { id: "abc", name: "Edge", area: "", exits: [{ direction: "up" as const }] };
  expect(roomInfo(room)).toMatchObject({ exits: { u: -1 } });
});

test("Char.Vitals has the figures, but none in place of a bar", () => {
  const bars = [{ name: "health", value: 9, max: 12 }];
  const figures = [
    { name: "gold", label: "Geld", value: 40 },
    { name: "health", value: 1 },
  ];
  expect(charVitals({ type: "vitals", bars, figures })).toEqual({
    gold: 40,
    health: 9,
    maxhealth: 12,
  });
});

test("Comm.Channel.Text names the channel and who spoke", async () => {
  const { game, join } = await serveTelnet();
  const bob = await game.join("Bob");
  const ada = await join("Ada", ON);
  for (const line of ["say a", "chat b", "emote waves", "tell ada c"])
    await Promise.all([ada.hear(), bob.type(line)]);
  await ada.type("tell bob d");
  expect(ada.all.gmcp("Comm.Channel.Text")).toEqual([
    { channel: "say", talker: "Bob", text: 'Bob says, "a"' },
    { channel: "chat", talker: "Bob", text: "[chat] Bob: b" },
    { channel: "emote", talker: "Bob", text: expect.stringContaining("Bob waves") },
    { channel: "tell", talker: "Bob", text: 'Bob tells you, "c"' },
    { channel: "tell", talker: "Ada", text: 'You tell Bob, "d"' },
  ]);
});

test("nothing is sent until it is agreed, and then the present state is", async () => {
  const ada = await (await serveTelnet()).join("Ada");
  await ada.type("bleed");
  expect(ada.all.payloads(GMCP)).toEqual([]);
  ada.write(ON);
  const heard = await ada.type("");
  expect(heard.gmcp("Char.Vitals")).toEqual([{ health: 9, maxhealth: 12 }]);
  expect(heard.gmcp("Room.Info")).toMatchObject([{ name: "Open Heath" }]);
});

test("Core.Supports chooses what is sent", async () => {
  const ada = await (await serveTelnet()).join("Ada", ON);
  const sentAfter = async (message: string) => {
    ada.write(gmcp(message));
    await ada.type("");
    const sent = [];
    for (const line of ["bleed", "look", "say hi"])
      sent.push(...(await ada.type(line)).payloads(GMCP));
    return sent.map((payload) => payload.split(".")[0]);
  };
  expect(await sentAfter('Core.Supports.Add ["Room 1"]')).toEqual(["Room"]);
  expect(await sentAfter('Core.Supports.Set ["Char 1", "Room.Players 1", "Co 1"]')).toEqual([
    "Char",
  ]);
  expect(await sentAfter('core.supports.add ["comm.channel 1"]')).toEqual(["Char", "Comm"]);
  expect(await sentAfter('Core.Supports.Remove ["Char"]')).toEqual(["Comm"]);
  expect(await sentAfter("Core.Supports.Set [1, {")).toEqual(["Comm"]);
});

test("Core.Hello is logged once, Core.Ping is answered, and Core.Goodbye gives the reason", async () => {
  const { logged, join } = await serveTelnet();
  const hello = gmcp('Core.Hello {"Client":"Mudlet","Version":"4.19"}');
  const ada = await join("Ada", ON, hello, hello, gmcp("Core.Ping 120"), gmcp(""));
  ada.write("quit\n");
  await ada.closed;
  expect(logged).toMatchObject([{ client: "Mudlet", version: "4.19" }]);
  expect(ada.all.payloads(GMCP).filter((payload) => payload.startsWith("Core"))).toEqual([
    "Core.Ping",
    'Core.Goodbye "quit"',
  ]);
});

test("a move is told, in text or GMCP, only once it is saved", async () => {
  const { game, join } = await serveTelnet();
  const ada = await join("Ada", ON);
  const commit = game.store.commit.bind(game.store);
  let save = () => {};
  const saving = new Promise<void>((resolve) => {
    save = resolve;
  });
  vi.spyOn(game.store, "commit").mockImplementation((changes) =>
    saving.then(() => commit(changes)),
  );
  const told = ada.type("se");
  await expect.poll(() => game.character("Ada").parent?.name).toBe("Peat Hut");
  // A ping passes the gate, so its answer follows all that has been sent.
  ada.write(gmcp("Core.Ping"));
  await ada.hear((heard) => heard.payloads(GMCP).includes("Core.Ping"));
  expect(ada.all.bytes.includes("Peat Hut")).toBe(false);
  save();
  expect((await told).gmcp("Room.Info")).toMatchObject([{ name: "Peat Hut" }]);
});

test("a room that cannot be seen has no number", async () => {
  const { game, join } = await serveTelnet();
  const ada = await join("Ada", ON);
  const dark = { id: "", name: "Darkness", area: "", unseen: true };
  await game.turn(() => {
    game.character("Ada").send({ type: "room", ...dark, exits: [], contents: [] });
    game.character("Ada").send({ type: "exits", exits: [{ direction: "up" }] });
  });
  await ada.type("");
  expect(ada.all.gmcp("Room.Info").at(-1)).toEqual({ ...dark, num: -1, exits: { u: -1 } });
});

test("Game.Pane gives the present panes to a client that asks late, and then each change", async () => {
  const { game, join } = await serveTelnet();
  const ada = await join("Ada");
  const send = (id: string, rest: object = { title: [id], rows: [] }) =>
    game.turn(() => game.character("Ada").send({ type: "pane", id, ...rest }));
  const rows = [["a\x1b[2J"], { label: ["b"], value: ["c"] }, { label: ["d"], value: 1, max: 2 }];
  await send("gone");
  await send("tides", { title: ["Tides"], rows });
  await send("gone", { remove: true });
  ada.write(ON);
  await ada.type("");
  expect(ada.all.gmcp("Game.Pane")).toEqual([
    {
      id: "tides",
      title: [{ text: "Tides" }],
      rows: [
        { kind: "text", spans: [{ text: "a" }] },
        { kind: "field", label: [{ text: "b" }], value: [{ text: "c" }] },
        { kind: "bar", label: [{ text: "d" }], value: 1, max: 2 },
      ],
    },
  ]);

  for (const id of "12345678") await send(id);
  await send("8", { remove: true });
  await ada.type("");
  expect(ada.all.gmcp("Game.Pane").slice(-3)).toEqual([
    { id: "tides", remove: true },
    { id: "8", title: [{ text: "8" }], rows: [] },
    { id: "8", remove: true },
  ]);
});

test("Comm.Channel.Text does not go by the wording", async () => {
  const messages = {
    "tell.youTell": "A {listener}: {words}",
    "channel.line": "{speaker}: {words}",
  };
  const { game, join } = await serveTelnet({}, 0, messages);
  const bob = await game.join("Bob", { role: "admin" });
  const ada = await join("Ada", ON);
  await bob.type("@grant Ada builder", "staff a");
  ada.write("tell bob b\n");
  await expect.poll(() => ada.all.gmcp("Comm.Channel.Text")).toHaveLength(2);
  expect(ada.all.gmcp("Comm.Channel.Text")).toEqual([
    { channel: "staff", talker: "Bob", text: "Bob: a" },
    { channel: "tell", talker: "Ada", text: 'A Bob: "b"' },
  ]);
});
