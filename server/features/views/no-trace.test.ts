import fc from "fast-check";
import { basic } from "hearthwild/basic";
import { addGold } from "hearthwild/rpg";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { plainGame } from "../../test-support/scenes.ts";

// Each Thing has a word of its own in its name and its description, so any trace of it can be found.
const WORLD = `
area: market
name: Qarea Market
start: square
kinds:
  dagger: { is: item, name: a qdagger, attributes: { value: 2 }, behaviors: { weapon: { damage: 1d4 }, wearable: { slot: hand } } }
  bun: { is: item, name: a qbun, attributes: { value: 1 }, behaviors: { consumable: {} } }
  latchkey: { is: item, name: a qlatchkey }
rooms:
  square:
    name: Qsquare
    description: This is the qsquare.
    exits:
      north: alley
      down: { to: cellar, door: { name: a qhatch, locked: true, key: latchkey } }
    contents:
      - latchkey
      - { kind: item, name: a qcap, presence: A qcap lies here., behaviors: { wearable: { slot: head }, bonus: { stats: { armor: 1 } } } }
      - { kind: item, name: a qchair, material: wood, description: It is a qchair. }
      - { kind: item, name: a qchest, behaviors: { container: {}, lockable: {} }, contents: [{ kind: item, name: a qpearl }] }
      - kind: human
        name: a qgrocer
        behaviors: { npc: {}, shop: { stock: [dagger, bun] } }
        events:
          - { on: arriving, call: shopkeeper }
          - { on: heard, call: say, with: { text: "Well said, {actor}." } }
          - { on: item_received, call: emote, with: { text: "takes {item} from {actor}" } }
          - { on: item_received, call: thank, flags: [vocal] }
      - { kind: human, name: a qthug, behaviors: { npc: {}, wandering: { chancePercent: 30 }, combatant: { health: 3 } } }
  alley: { name: Qalley, description: This is the qalley., contents: [{ kind: item, name: a qbone }] }
  cellar: { name: Qcellar }
`;

const ITEMS = [
  "qlatchkey",
  "qcap",
  "qchair",
  "qchest",
  "qpearl",
  "qbone",
  "qdagger",
  "qbun",
  "qhatch",
];
const PEOPLE = ["qgrocer", "qthug", "qbob"];
const WORDS = [...ITEMS, ...PEOPLE, "qsquare", "qalley", "qcellar", "qarea"];

const item = fc.constantFrom(...ITEMS, "all", "it");
const person = fc.constantFrom(...PEOPLE, "ada", "shape");
const line = fc.oneof(
  fc.constantFrom(
    ..."look,north,south,down,up,exits,map,who,inventory,equipment,list,flee,kill,accept,refuse,score,effects,loot,chat".split(
      ",",
    ),
    ..."look north,look down,say hi,emote waves,chat hi,reply hi,unlock down,open down,close down,explain armor,channels who chat,drop 1 gold,get gold,autoaccept on".split(
      ",",
    ),
  ),
  fc
    .tuple(
      fc.constantFrom(
        ..."look,get,drop,wear,remove,burn,open,close,lock,unlock,use,buy,sell,value,eat".split(
          ",",
        ),
      ),
      item,
    )
    .map((words) => words.join(" ")),
  fc
    .tuple(fc.constantFrom("look", "kill", "talk to", "consider", "who"), person)
    .map((words) => words.join(" ")),
  fc.tuple(item, item).chain(([a, b]) => fc.constantFrom(`put ${a} in ${b}`, `get ${a} from ${b}`)),
  fc
    .tuple(item, person)
    .chain(([a, b]) => fc.constantFrom(`give ${a} to ${b}`, `tell ${b} hi`, `look ${b}'s nose`)),
);
const step = fc.record({ who: fc.constantFrom("ada", "bob", "bob", "clock", "login"), line });

test("a viewer is sent no trace of what is hidden from them, nor the name of what is in disguise", async () => {
  let linesSeen = 0;
  const play = async (hidden: string[], disguised: string[], exits: string[], steps) => {
    const isAmong = (words: string[], { name }) =>
      words.some((word) => name.toLowerCase().includes(word));
    const isHidden = (thing) =>
      isAmong(hidden, thing) || exits.some((way) => thing.origin?.endsWith(`>${way}`));
    const perception = {
      canSee: (viewer, thing) => viewer.name !== "Ada" || !isHidden(thing),
      nameFor: (viewer, thing) =>
        viewer.name === "Ada" && isAmong(disguised, thing) ? "a shape" : undefined,
      descriptionFor: (viewer, thing) =>
        viewer.name === "Ada" && isAmong(disguised, thing) ? "" : undefined,
    };
    const game = await startTestGame({
      game: plainGame({ uses: [basic], perception }),
      yaml: WORLD,
    });
    const [ada, bob] = [await game.join("Ada"), await game.join("Qbob")];
    await game.turn(() => [ada, bob].forEach(({ thing }) => void addGold(thing, 20)));
    const secret = [...hidden, ...disguised];
    const ids = new Set<string>();
    const sent = [];
    for (const { who, line } of steps) {
      for (const thing of game.world.things.loaded()) if (isHidden(thing)) ids.add(thing.id);
      if (who === "clock") await game.tick(3);
      else if (who === "bob") await bob.type(line);
      else if (who === "login") {
        sent.push(...ada.events);
        await game.join("Ada");
      }
      // She only guesses at a secret word, since a refusal echoes what was typed.
      else
        await ada.type(
          secret.reduce((typed, word) => typed.replaceAll(word, word.slice(0, -1)), line),
        );
    }
    sent.push(...ada.events);
    linesSeen += sent.length;
    const traces = sent
      .map((event) => JSON.stringify(event))
      .filter((json) => [...secret, ...ids].some((trace) => json.toLowerCase().includes(trace)));
    expect(traces).toEqual([]);
  };
  const steps = fc.array(step, { minLength: 60, maxLength: 60 });
  await fc.assert(
    fc.asyncProperty(
      fc.subarray(WORDS),
      fc.subarray(WORDS, { maxLength: 4 }),
      fc.subarray(["north", "down"]),
      steps,
      play,
    ),
    {
      seed: 17,
      numRuns: 60,
      endOnFailure: true,
    },
  );
  expect(linesSeen).toBeGreaterThan(3000);
}, 120_000);
