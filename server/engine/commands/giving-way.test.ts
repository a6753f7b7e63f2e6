import {
  channelNamed,
  create,
  defineBehavior,
  defineCommand,
  defineGame,
  definitionsIn,
  hasFlag,
  type Module,
  z,
} from "hearthwild";
import { basic } from "hearthwild/basic";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";

const saying = (name, more = {}) =>
  defineCommand({ name, help: "Says its name.", run: ({ actor }) => actor.tell(name), ...more });

const Cries = { name: "cry", section: "cries", schema: z.strictObject({ verb: z.string() }) };
const cries: Module = {
  definitionTypes: [Cries],
  commandsFrom: (world) =>
    [...definitionsIn(world, Cries).values()].map(({ verb }) => saying(verb)),
};

const worldWith = (more = "") =>
  `area: a\nstart: r\nrooms: { r: { name: Hall, contents: [{ kind: item, name: a bow }] } }\n${more}`;

async function playing(uses: Module[], more = "") {
  const yaml = worldWith(more);
  const game = await startTestGame({
    game: defineGame({ name: "g", uses: [basic, ...uses] }),
    yaml,
  });
  return { game, ada: await game.join("Ada") };
}

test("a command that gives way leaves others their aliases and abbreviations", async () => {
  const scan = saying("scan", { givesWay: true, aliases: ["l", "sc", "peer"] });
  const { ada } = await playing([{ commands: [scan] }]);
  expect(await ada.type("l")).toMatch(/^Hall/);
  expect(await ada.type("sc")).toBe(await ada.type("score"));
  expect(await ada.type("sca", "peer")).toBe("scan\nscan");
});

test("its verb is a Thing's name first, in answer to a question", async () => {
  const { ada } = await playing([{ commands: [saying("bow", { givesWay: true })] }]);
  expect(await ada.type("get", "bow")).toMatch(/You take a bow/);
  expect(await ada.type("bow")).toBe("bow");
});

test("an unlisted command has help, but is in no list", async () => {
  const { ada } = await playing([
    { commands: [saying("hum", { unlisted: true }), saying("yodel")] },
  ]);
  expect(await ada.type("help")).toMatch(/Other: yodel\n/);
  expect(await ada.type("help hum")).toMatch(/Says its name/);
});

test("commands made from definitions follow the files, and take no verb from the game", async () => {
  const { game, ada } = await playing([cries], "cries: { a: { verb: ahoy }, b: { verb: l } }");
  expect(await ada.type("ahoy")).toBe("ahoy");
  expect(await ada.type("l")).toMatch(/^Hall/);

  await game.reload(worldWith("cries: { a: { verb: avast } }"));
  const { verbs } = ada.events.findLast(({ type }) => type === "verbs");
  expect([verbs.includes("avast"), verbs.includes("ahoy")]).toEqual([true, false]);
  expect(await ada.type("avast", "ahoy")).toMatch(/^avast\nThere is no command "ahoy"/);
});

test("a `commandsFrom` that fails stops no other, and none takes a kit's verb as an alias", async () => {
  const uses = [
    basic,
    { commands: [saying("hum", { givesWay: true })], commandsFrom: () => JSON.parse("{") },
    { commandsFrom: () => [saying("drone", { aliases: ["hum"] })] },
    { commandsFrom: (world) => [channelNamed(world, "chat")] },
  ];
  const definition = defineGame({ name: "g", uses });
  const game = await startTestGame({ game: definition, yaml: worldWith(), expectErrors: true });
  const ada = await game.join("Ada");
  expect([await ada.type("hum", "drone"), game.errors.length]).toEqual(["hum\ndrone", 1]);
});

test.each([
  { name: "cry", section: "howls" },
  { name: "howl", section: "cries" },
])("a module finds nothing in a section once a later one defines %o", async (type) => {
  const own = { definitionTypes: [{ ...type, schema: z.strictObject({ pitch: z.int() }) }] };
  const { game, ada } = await playing([cries, own], `${type.section}: { a: { pitch: 3 } }`);
  expect(await ada.type("look")).toMatch(/^Hall/);
  const sizes = await game.turn((world) =>
    [Cries, ...own.definitionTypes].map((each) => definitionsIn(world, each).size),
  );
  expect(sizes).toEqual([0, 1]);
});

test("a kit's `was` leaves a game the behavior that it still has", async () => {
  const Own = defineBehavior({ name: "tag", state: { mine: z.boolean() } });
  const Kits = defineBehavior({ name: "hearthwild.tag", was: "tag" });
  const { game, ada } = await playing([{ behaviors: [Own] }]);
  await game.turn(() => ada.thing.attach(Own, { mine: true }));
  await game.restart({ game: defineGame({ name: "g", uses: [basic], behaviors: [Kits, Own] }) });
  expect([ada.thing.find(Own)?.state, ada.thing.has(Kits)]).toEqual([{ mine: true }, false]);
});

test("world files test a module's circumstances, and a misspelt one is refused", async () => {
  const tides = { circumstances: { flood: (thing) => hasFlag(thing, "wet"), ebb: () => false } };
  const buoy = (test) =>
    `kinds: { buoy: { is: item, name: a buoy, flags: [wet], events: [{ on: examined, if: ${test}, call: show, with: { text: Bobs. } }] } }`;
  const { game, ada } = await playing([tides], buoy("{ when: flood, unless: ebb }"));
  await game.turn(() => create("a/buoy", ada.thing));
  expect(await ada.type("look buoy")).toMatch(/Bobs/);
  for (const unmet of ["{ when: [flood, ebb] }", "{ unless: flood }"]) {
    await game.reload(worldWith(buoy(unmet)));
    expect(await ada.type("look buoy")).not.toMatch(/Bobs/);
  }
  await expect(playing([tides], buoy("{ when: flod }"))).rejects.toThrow(/flod.*flood/s);
});
