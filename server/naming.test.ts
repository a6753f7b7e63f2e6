import {
  bindingsOn,
  create,
  defineGame,
  Examined,
  effectsOn,
  hasFlag,
  isWorn,
  Lockable,
  provide,
  putOn,
  Used,
} from "hearthwild";
import { Following, PostLimits } from "hearthwild/kits";
import { addGold, goldOf, OutcomeHandler, Pools, restorePool, targetOf } from "hearthwild/rpg";
import { startTestGame } from "hearthwild/testing";
import { describe, expect, test } from "vitest";
import { ABILITIES } from "../games/classic/abilities/by-class.ts";
import { updateCamp } from "../games/classic/frontier/camps/camp.ts";
import classic from "../games/classic/game.ts";
import { commandsOf } from "./engine/commands/registry.ts";
import { createApart } from "./engine/kinds/create.ts";
import { harmOf } from "./features/materials/harms.ts";
import { Asked } from "./features/speech/talk.ts";
import { Lamp } from "./kits/light/lamp.ts";
import { Parcel } from "./kits/post/mail/parcel.ts";
import { STANDARD_SOCIALS } from "./kits/socials/standard-socials.ts";
import { Corpse } from "./rulesets/rpg/death/corpse.ts";
import { tradeOf } from "./rulesets/rpg/trading/trades.ts";

const WORLD = `
area: t
start: yard
traits: { made: { tags: [crafted] } }
kinds:
  plain: { is: item, material: wood, attributes: { value: 2 } }
  stuff: { is: plain, properties: [raw-material], traits: [made] }
  food: { is: plain, behaviors: { consumable: { anytime: true } } }
  drink: { is: plain, behaviors: { consumable: { verb: drink, anytime: true } } }
  open: { is: plain, behaviors: { container: {}, lockable: { key: key } } }
  shut: { is: plain, behaviors: { container: {}, lockable: { key: key, closed: true } } }
  locked: { is: plain, behaviors: { container: {}, lockable: { key: key, locked: true } } }
  lamp: { is: plain, behaviors: { hearthwild.lamp: {} } }
  lit: { is: plain, behaviors: { hearthwild.lamp: { lit: true } } }
  foe: { is: npc, behaviors: { combatant: { health: 900, damage: 1 } }, events: [{ on: item_offered, call: accept }] }
  full: { is: open, contents: [crumb] }
  key: { is: item, name: a key }
  crumb: { is: item, name: a crumb }
  sack: { is: item, name: a sack, behaviors: { container: {} } }
  smith: { is: npc, name: a smith, behaviors: { shop: { funds: 9999 } }, events: [{ on: item_offered, call: accept }] }
recipes:
${[1, 2, 3, 4, 5, 6].map((count) => `  of${count}: { makes: crumb, ingredients: { all: { kind: stuff, count: ${count} } } }`).join("\n")}
rooms: { yard: {}, lane: {} }
`;

/** In the order that `look`, `inventory` and `list` show them. The label is no orb. */
const NAMES = {
  label: "an orb label",
  blue: "a blue orb",
  blue2: "a blue orb",
  green: "a green orb",
  red: "a red orb",
  sugar: "a sugar and spice cake",
};

/** Each verb, where its Things lie, what they are, and how to tell which of them it acted on. */
const VERBS = [
  { line: "get %", on: "floor", many: true, did: (each, s) => each.parent === s.ada },
  { line: "get % from sack", on: "sack", many: true, did: (each, s) => each.parent === s.ada },
  { line: "point at %", did: (each, s) => s.isLinked(each) },
  { line: "drop %", on: "ada", many: true, did: (each, s) => each.parent === s.floor },
  {
    line: "put % in sack",
    on: "ada",
    many: true,
    did: (each, s) => each.parent === s.sack,
    has: "sack",
  },
  {
    line: "give % to smith",
    on: "ada",
    many: true,
    asks: true,
    did: (each, s) => each.parent === s.smith,
  },
  {
    line: "give smith %",
    on: "ada",
    many: true,
    asks: true,
    did: (each, s) => each.parent === s.smith,
  },
  { line: "sell %", on: "ada", many: true, asks: true, did: (each, s) => each.parent === s.smith },
  { line: "trade % to bob", on: "ada", many: true, did: (each, s) => s.isOnOffer(each) },
  {
    line: "mail parcel % to bob",
    on: "ada",
    many: true,
    asks: true,
    did: (each) => each.parent.has(Parcel),
  },
  { line: "value %", on: "ada", many: true, did: (each, s) => s.isLinked(each) },
  { line: "stash %", on: "ada", many: true, did: (each, s) => each.parent === s.store },
  { line: "unstash %", on: "store", many: true, did: (each, s) => each.parent === s.ada },
  { line: "wear %", on: "ada", wear: "spare", many: true, did: (each) => isWorn(each) },
  { line: "remove %", on: "ada", wear: "worn", many: true, did: (each) => !isWorn(each) },
  { line: "accept %", on: "bob", many: true, did: (each, s) => each.parent === s.ada },
  { line: "refuse %", on: "bob", many: true, did: (each, s) => s.isLinked(each) },
  { line: "open %", kind: "shut", many: true, did: (each) => !each.find(Lockable).state.closed },
  { line: "close %", kind: "open", many: true, did: (each) => each.find(Lockable).state.closed },
  {
    line: "lock %",
    kind: "shut",
    many: true,
    has: "key",
    did: (each) => each.find(Lockable).state.locked,
  },
  {
    line: "unlock % with key",
    kind: "locked",
    many: true,
    has: "key",
    did: (each) => !each.find(Lockable).state.locked,
  },
  { line: "loot %", kind: "full", many: true, did: (each) => each.children.length === 0 },
  {
    line: "get crumbs from %",
    kind: "full",
    many: true,
    did: (each) => each.children.length === 0,
  },
  { line: "put crumb in %", kind: "open", has: "crumb", did: (each) => each.children.length > 0 },
  {
    line: "give crumb to %",
    kind: "foe",
    has: "crumb",
    asks: true,
    did: (each) => each.children.length > 0,
  },
  { line: "look %", did: (each, s) => s.heard.has(each) },
  { line: "use %", asks: true, did: (each, s) => s.heard.has(each) },
  { line: "use key on %", has: "key", asks: true, did: (each, s) => s.heard.has(each) },
  { line: "talk to %", kind: "foe", did: (each, s) => s.heard.has(each) },
  { line: "ask % about rain", kind: "foe", did: (each, s) => s.heard.has(each) },
  { line: "light %", kind: "lamp", did: (each) => each.find(Lamp).state.lit },
  { line: "extinguish %", kind: "lit", did: (each) => !each.find(Lamp).state.lit },
  { line: "burn %", asks: true, did: (each) => harmOf(each, "burn") > 0 },
  { line: "eat %", on: "ada", kind: "food", asks: true, did: (each) => !each.exists },
  { line: "drink %", on: "ada", kind: "drink", asks: true, did: (each) => !each.exists },
  {
    line: "craft crumb from %",
    on: "ada",
    kind: "stuff",
    many: true,
    asks: true,
    did: (each) => !each.exists,
  },
  { line: "consider %", kind: "foe", did: (each, s) => s.isLinked(each) },
  { line: "kill %", kind: "foe", asks: true, did: (each, s) => targetOf(s.ada) === each },
  { line: "smite %", kind: "foe", asks: true, did: (each, s) => targetOf(s.ada) === each },
  { line: "cast smite at %", kind: "foe", asks: true, did: (each, s) => targetOf(s.ada) === each },
  { line: "bless %", kind: "foe", asks: true, did: (each) => effectsOn(each).length > 0 },
  {
    line: "follow %",
    kind: "foe",
    did: (each, s) => s.ada.find(Following)?.state.leader === each.id,
  },
  {
    line: "group %",
    kind: "foe",
    follows: true,
    many: true,
    did: (each) => each.find(Following).state.grouped,
  },
  {
    line: "ungroup %",
    kind: "foe",
    follows: true,
    many: true,
    did: (each) => !each.has(Following),
  },
  { line: "@examine %", did: (each, s) => s.said.includes(each.id) },
  { line: "@trail %", did: (each, s) => s.said.includes(each.id) },
  { line: "@flag % t/seen", did: (each) => hasFlag(each, "t/seen") },
  { line: "@rename % = a fig", did: (each) => each.name === "a fig" },
  { line: "@describe % = Dull.", did: (each) => each.description === "Dull." },
  { line: "@set % description = Dull.", did: (each) => each.description === "Dull." },
  { line: "@move % to lane", isPlaced: true, did: (each, s) => each.parent !== s.floor },
  { line: "@create crumb in %", kind: "open", did: (each) => each.children.length > 0 },
  { line: "@bind % used show Click.", did: (each) => bindingsOn(each).length > 0 },
  { line: "@script % used line 1 = log(1)", did: (each) => bindingsOn(each).length > 0 },
  { line: "@destroy %", did: (each, s) => each.parent !== s.floor },
];

/** `after` is looked at first. One that is `unclear` goes to the first, unless the verb asks. */
const ONE = [
  { words: "red orb", means: "red" },
  { words: "The  RED Orb.", means: "red" },
  { words: '"red orb"', means: "red" },
  { words: "orb red", means: "red" },
  { words: "red", means: "red" },
  { words: "gre or", means: "green" },
  { words: "the red one", means: "red" },
  { words: "that red orb", means: "red" },
  { words: "blue orb", means: "blue" },
  { words: "a blue orb", means: "blue" },
  { words: "one blue orb", means: "blue" },
  { words: "orb", means: "blue", unclear: true },
  { words: "any orb", means: "blue" },
  { words: "orb label", means: "label" },
  { words: "sugar and spice cake", means: "sugar" },
  { words: "2.orb", means: "blue2" },
  { words: "3.orb", means: "green" },
  { words: "the third orb", means: "green" },
  { words: "3rd orb", means: "green" },
  { words: "orb 3", means: "green" },
  { words: "orb-3", means: "green" },
  { words: "3-orb", means: "green" },
  { words: "orb number 3", means: "green" },
  { words: "second blue orb", means: "blue2" },
  { words: "the last orb", means: "red" },
  { words: "#blue2", means: "blue2" },
  { after: "green", words: "it", means: "green" },
  { after: "blue", words: "the other blue orb", means: "blue2" },
  { words: "purple orb", means: "" },
  { words: "9.orb", means: "" },
  { words: "0.orb", means: "" },
];

const SEVERAL = [
  { words: "orbs", means: "blue blue2 green red", isPlainPlural: true },
  { words: "all.orb", means: "blue blue2 green red" },
  { words: "all the orbs", means: "blue blue2 green red" },
  { words: "all of the blue orbs", means: "blue blue2" },
  { words: "every blue orb", means: "blue blue2" },
  { words: "2 blue orbs", means: "blue blue2" },
  { words: "two blue orbs", means: "blue blue2" },
  { words: "both blue orbs", means: "blue blue2" },
  { words: "a couple of blue orbs", means: "blue blue2" },
  { words: "the first three orbs", means: "blue blue2 green" },
  { words: "the last two orbs", means: "green red" },
  { words: "red orb and green orb", means: "green red" },
  { words: "red and green orbs", means: "green red" },
  { words: "label, red, and green", means: "label green red" },
  { words: "red & sugar and spice cake", means: "red sugar" },
  { words: "blue orb and blue orb", means: "blue blue2" },
  { words: "2 blue orbs and the last orb", means: "blue blue2 red" },
  { words: "all orbs except red", means: "blue blue2 green" },
  { words: "orbs but not blue and green", means: "red", isOne: true },
  { words: "all orbs but one", means: "blue blue2 green", unclear: true },
  { words: "all except orbs", means: "label sugar", isAll: true },
  { words: "everything but the red orb", means: "label blue blue2 green sugar", isAll: true },
  { words: "all", means: "label blue blue2 green red sugar", isAll: true },
  { words: "5 orbs", means: "" },
  { words: "red orb and purple orb", means: "" },
  { words: "all orbs except purple", means: "" },
];

async function stage() {
  const heard = new Set();
  const game = await startTestGame({
    game: defineGame({
      name: "naming",
      uses: [classic],
      provides: [provide(PostLimits, { lettersFromOne: 99, parcels: 99, writingsPerMinute: 99 })],
      listen(on) {
        on(Examined, ({ thing }) => void heard.add(thing));
        on(Asked, ({ listener }) => void heard.add(listener));
        on(Used, ({ item, target }) => void heard.add(target ?? item));
      },
    }),
    yaml: WORLD,
  });
  const ada = await game.join("Ada", {
    role: "admin",
    answers: { class: "cleric", race: "human" },
  });
  const bob = await game.join("Bob");
  await game.turn((world) => world.use(OutcomeHandler).reward(ada.thing, 5000));
  const floor = game.room("t/yard");

  /** Lays the Things out afresh, types the lines, and gives the keys of those that the last acted on. */
  async function attempt(verb, { words, after }, ...answers) {
    const places = { floor, ada: ada.thing, bob: bob.thing };
    // An ability has to cool down.
    if (/smite|bless/.test(verb.line)) await game.tick(8);
    if (verb.line.startsWith("trade") && !tradeOf(ada.thing)) {
      await bob.type("trade ada");
      await ada.type("trade bob");
    }
    const things = await game.turn((world) => {
      for (const pool of world.use(Pools)) restorePool(ada.thing, pool, 999);
      for (const holder of Object.values(places))
        for (const child of holder.children) if (!child.is("player")) child.destroy();
      if (/smith|sell|value|buy/.test(verb.line)) places.smith = create("t/smith", floor);
      if (/stash/.test(verb.line)) {
        places.store = createApart(world, "t/sack");
        updateCamp(ada.thing, { tent: create("scenery", floor).id, store: places.store.id });
      }
      if (/sack/.test(verb.line)) places.sack = create("t/sack", floor);
      if (verb.has && verb.has !== "sack") create(`t/${verb.has}`, ada.thing);
      const made = Object.entries(NAMES).map(([key, name]) => {
        const behaviors = verb.wear ? { wearable: { slot: key } } : {};
        const thing = create(`t/${verb.kind ?? "plain"}`, places[verb.on ?? "floor"], {
          name,
          behaviors,
        });
        if (verb.line === "loot %") thing.attach(Corpse, { perishable: [] });
        if (verb.follows) thing.attach(Following, { leader: ada.thing.id });
        if (verb.wear === "worn") putOn(ada.thing, thing);
        return [key, thing];
      });
      return Object.fromEntries(made);
    });
    for (const [key, name] of verb.isPlaced ? Object.entries(NAMES) : []) {
      await game.turn(() => things[key].destroy());
      await ada.type(`@create plain ${name}`);
      things[key] = floor.children.at(-1);
    }
    if (verb.on === "bob") await bob.type("give all to ada");
    if (after) await ada.type(`look #${things[after].id}`);
    const typed = verb.line.replace(
      "%",
      words.replace(/#(\w+)/, (_, key) => `#${things[key].id}`),
    );
    const lines = [typed, ...answers];
    if (lines.length > 1) await ada.type(...lines.slice(0, -1));
    heard.clear();
    const before = ada.events.length;
    const said = await ada.type(lines.at(-1));
    const texts = ada.events
      .slice(before)
      .filter((event) => event.type === "text" && event.channel !== "error");
    const isLinked = (thing) => JSON.stringify(texts).includes(thing.id);
    const isOnOffer = (thing) =>
      [...(tradeOf(ada.thing)?.guest.things.keys() ?? [])].includes(thing);
    const acted = Object.keys(things).filter((key) =>
      verb.did(things[key], { ...places, heard, isLinked, isOnOffer, said }),
    );
    return { acted: acted.join(" "), said };
  }
  return { game, ada, attempt };
}

describe.each(VERBS)("$line", (verb) => {
  test("takes every way of naming one thing", async () => {
    const { attempt } = await stage();
    // What another player holds out cannot be looked at, so it is never "it".
    for (const naming of ONE.filter(({ after }) => !after || verb.on !== "bob")) {
      const { acted, said } = await attempt(verb, naming);
      const isAsked = naming.unclear && verb.asks;
      expect.soft(acted, `${naming.words}: ${said}`).toBe(isAsked ? "" : naming.means);
      expect
        .soft(/Which do you mean/.test(said), `${naming.words}: ${said}`)
        .toBe(isAsked === true);
      expect.soft(said).not.toMatch(/^$|went wrong/);
    }
  });

  test(
    verb.many ? "takes every way of naming several" : "refuses several, and does nothing",
    async () => {
      const { attempt } = await stage();
      for (const naming of SEVERAL.filter((each) => verb.many || !each.isPlainPlural)) {
        const { acted, said } = await attempt(verb, naming);
        if (naming.unclear && verb.asks && verb.many) {
          expect.soft([acted, said], naming.words).toEqual(["", expect.stringMatching(/^Which/)]);
          continue;
        }
        const isDone = verb.many || naming.isOne;
        expect.soft(acted, `${naming.words}: ${said}`).toBe(isDone ? naming.means : "");
        if (!isDone && naming.means !== "")
          expect.soft(said, naming.words).toBe("One at a time, please.");
      }
    },
  );

  if (verb.asks)
    test("takes every way of answering which", async () => {
      const { attempt } = await stage();
      const answers = {
        red: "red",
        "the red one": "red",
        bl: "blue",
        "green orb": "green",
        2: "green",
        "the second": "green",
        "3rd": "red",
        last: "red",
        "the latter": "red",
        any: "blue",
        neither: "",
        inventory: "",
        7: "",
      };
      for (const [answer, means] of Object.entries(answers)) {
        const { acted, said } = await attempt(verb, { words: "orb" }, answer);
        expect.soft(acted, `${answer}: ${said}`).toBe(means);
      }
    });
});

describe("buy %", () => {
  const buy = { line: "buy %", on: "smith" };

  test.each([
    ["red orb", ["red"]],
    ["the red one", ["red"]],
    ["sugar and spice cake", ["sugar"]],
    ["2.orb", ["green"]],
    ["third orb", ["red"]],
    ["last orb", ["red"]],
    ["two blue orbs", ["blue", "blue2"]],
    ["2 blue and red orb", ["blue", "blue2", "red"]],
    ["any orb", ["blue"]],
    ["orb", []],
    ["3 blue orbs", []],
    ["red orb and purple orb", []],
    ["all", []],
  ])("%s counts the lines of `list`, and buys all or none", async (words, means) => {
    const { game, ada, attempt } = await stage();
    await game.turn(() => addGold(ada.thing, 20 - goldOf(ada.thing)));
    const { acted } = await attempt({ ...buy, did: (each, s) => each.parent === s.ada }, { words });
    expect([acted, goldOf(ada.thing)]).toEqual([means.join(" "), 20 - 2 * means.length]);
  });
});

test("the table has every verb that takes a thing", async () => {
  const { game } = await stage();
  const takesThing = ({ usage }) =>
    /THING|FOE|FRIEND|FOLLOWER|SOMEONE|CORPSE|TARGET/.test(String(usage));
  const verbs = commandsOf(game.world).availableTo("admin").filter(takesThing);
  // All abilities share one body, and all socials another, as `@unbind` does its reading with `@bind`.
  const abilities = Object.values(ABILITIES).flatMap((list) => list.map(({ name }) => name));
  const socials = Object.keys(STANDARD_SOCIALS);
  const tried = [
    "buy",
    "@unbind",
    "recipes",
    ...abilities,
    ...socials,
    ...VERBS.map(({ line }) => line.split(" ")[0]),
  ];
  expect(verbs.map(({ name }) => name).filter((name) => !tried.includes(name))).toEqual([]);
});
