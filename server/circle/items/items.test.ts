import { create, isWorn, type Module, statOf, type Thing } from "hearthwild";
import { armor, Consuming } from "hearthwild/rpg";
import type { TestGame, TestPlayer } from "hearthwild/testing";
import { expect, test } from "vitest";
import { classic } from "../../../games/classic/game.ts";
import { PICKABLE } from "../../importing/convert/common-area.ts";
import { factOf, flagFor, flagsForFacts, setBit, setFact } from "../facts/facts.ts";
import { wearAt, wornAt } from "../facts/slots.ts";
import { startZone } from "../test-support/zone.ts";

const flags = (...names: string[]) => names.map(flagFor);
const kinds = {
  ring: {
    is: "armor",
    name: "a ring",
    behaviors: { wearable: { slot: "finger", or: ["finger.2"] }, armor: { bonus: 0.1 } },
  },
  sword: {
    is: "weapon",
    name: "a sword",
    behaviors: { wearable: { slot: "wield", or: ["hold"] } },
  },
  halo: { is: "armor", name: "a halo", flags: flags("ANTI_NEUTRAL") },
  shackle: { is: "armor", name: "a shackle", flags: flags("NODROP") },
  bag: { is: "item", name: "a bag", behaviors: { container: {} } },
  torch: {
    is: "circle/light",
    name: "a torch",
    flags: flagsForFacts({ val2: 2 }),
    behaviors: { wearable: { slot: "light" } },
  },
  canoe: { is: "circle/boat", name: "a canoe" },
  flask: {
    is: "circle/drink",
    name: "a flask",
    flags: flagsForFacts({ val0: 4, val1: 2, val2: 2, val3: 1 }),
  },
  cup: { is: "circle/drink", name: "a cup", flags: flagsForFacts({ val0: 3 }) },
  well: {
    is: "circle/fountain",
    name: "a well",
    properties: { portable: false },
    flags: flagsForFacts({ val0: 1, val1: 1 }),
  },
  bun: { is: "food", name: "a bun" },
  guard: { is: "circle/mobile", name: "a guard", contents: [{ kind: "canoe", worn: "head" }] },
};
const rooms = {
  "square-100": {
    name: "Square",
    exits: {
      north: "cave-101",
      east: "lake-102",
      west: "crawl-103",
      up: "heaven-104",
      south: { to: "cell-105", door: { name: "the grate", locked: true, traits: [PICKABLE] } },
    },
    contents: ["well", "guard"],
  },
  "cave-101": { name: "Cave", traits: ["dark"], contents: ["bun"] },
  "lake-102": { name: "Lake", flags: flags("needs-boat") },
  "crawl-103": { name: "Crawl", flags: flags("TUNNEL", "SOUNDPROOF") },
  "heaven-104": { name: "Heaven", flags: flags("GODROOM") },
  "cell-105": { name: "Cell" },
};

function give(game: TestGame, player: TestPlayer, ...keys: string[]): Promise<Thing[]> {
  return game.turn(() => keys.map((key) => create(`town/${key}`, player.thing)));
}

async function inTown(options = {}) {
  const game = await startZone({ kinds, rooms }, options);
  const ada = await game.join("Ada");
  await ada.type("remove all", "drop all");
  return { game, ada };
}

test("equipment takes Circle's places, adds up in tenths and heeds its flags", async () => {
  const { game, ada } = await inTown();
  const bare = statOf(ada.thing, armor);
  const [left, right, , sword] = (await give(
    game,
    ada,
    "ring",
    "ring",
    "ring",
    "sword",
    "halo",
    "shackle",
    "bag",
  )) as [Thing, Thing, Thing, Thing];
  expect(await game.turn(() => wearAt(ada.thing, left, "lfinger"))).toBe(true);
  expect(await game.turn(() => wearAt(ada.thing, right, "head"))).toBe(false);
  await ada.type(`wear #${right.id}`);
  expect([wornAt(ada.thing, "rfinger"), wornAt(ada.thing, "lfinger")]).toEqual([right, left]);
  expect(await ada.type("wear ring")).toContain("Remove the ring first.");
  expect(await ada.type("score")).toContain(`Armor ${bare}.2,`);
  expect(await ada.type("explain armor")).not.toMatch(/\.\d\d/);
  expect(await ada.type("grab sword")).toBe("You hold a sword.");
  expect(await ada.type("equipment")).toContain("Finger: a ring\nFinger: a ring\nHold: a sword");
  await ada.type("remove sword", "wield sword");
  expect(wornAt(ada.thing, "wield")).toBe(sword);

  expect(await ada.type("wear halo")).toContain("not meant for your sort");
  expect(await ada.type("put shackle in bag", "drop bag")).toContain("curse binds");
  await ada.type("get shackle from bag", "wear shackle");
  for (const line of ["remove shackle", "drop shackle", "put shackle in bag"])
    expect(await ada.type(line)).toMatch(/A curse (binds|holds) the shackle/);

  await game.restart();
  const guard = game.room("town/square-100").children.find(({ name }) => name === "a guard");
  expect(guard?.children.map(isWorn)).toEqual([true]);
});

test("a light shines while it is held, until its hours are gone", async () => {
  const { game, ada } = await inTown();
  const [torch] = (await give(game, ada, "torch")) as [Thing];
  expect(await ada.type("north")).toContain("You could hold the torch.");
  expect(await ada.type("hold torch")).toContain("a bun");
  expect(await ada.type("douse torch")).toContain("Darkness closes in.");
  expect(await ada.type("light torch")).toContain("You can see again.");
  await game.tick(151);
  expect(ada.read()).toMatch(/flickers.*goes out.*Darkness/s);
  await game.turn(() => setFact(torch, "val2", -1));
  expect(await ada.type("look")).toContain("a bun");
});

test("drinks are sipped, poured and filled, unless something forbids it", async () => {
  let isForbidden = false;
  const { game, ada } = await inTown({
    game: {
      ...classic,
      uses: [
        ...(classic.uses ?? []),
        {
          listen: (on) =>
            on(Consuming, ({ verb, cancel }) => {
              if (isForbidden) cancel(`No ${verb}.`);
            }),
        } satisfies Module,
      ],
    },
  });
  const [flask, cup, bun] = (await give(game, ada, "flask", "cup", "bun")) as [Thing, Thing, Thing];
  expect(await ada.type("look in flask")).toContain("It is half full of wine.");
  expect(await ada.type("fill flask")).toContain("There is already wine in the flask.");
  await ada.type("pour flask into cup");
  expect([factOf(flask, "val1"), factOf(cup, "val1")]).toEqual([0, 2]);
  expect(await ada.type("sip wine")).toMatch(/a little of the wine.*Poison/s);
  await ada.type("pour out cup", "fill cup from well");
  expect(await ada.type("drink from cup")).toBe(
    "You drink some water from the cup.\nThat was the last of it.",
  );
  expect(await ada.type("drink well")).toBe("You drink some water from the well.");
  isForbidden = true;
  expect(await ada.type("drink well", "eat bun")).toBe("No drink.\nNo eat.");
  isForbidden = false;
  await game.tick(15);
  await game.turn(() => setFact(bun, "val3", 1));
  expect(await ada.type("eat bun")).toMatch(/You eat a bun.*Poison/s);
});

test("sectors, room flags and locks keep out whom they should", async () => {
  const { game, ada } = await inTown();
  expect(await ada.type("east", "up")).toBe(
    "You would need a boat for that.\nOnly the gods may go there.",
  );
  await give(game, ada, "canoe");
  expect(await ada.type("east", "drop canoe", "west")).toMatch(/Lake.*Square/s);
  await game.turn(() => setBit(ada.thing, "WATERWALK", true));
  expect(await ada.type("east", "west")).toContain("Lake");

  const [bob, cy] = [
    await game.join("Bob"),
    await game.join("Cyril", { answers: { class: "rogue" } }),
  ];
  for (const player of [ada, bob]) await player.type("west");
  expect(await cy.type("west")).toContain("no room in there");
  expect(await ada.type("tell cyril help")).toContain("swallow your words");
  expect(await cy.type("tell ada hello")).toContain("can't hear you");
  game.fixDice(0.999);
  expect(await cy.type("pick grate")).toContain("You pick the lock");
});
