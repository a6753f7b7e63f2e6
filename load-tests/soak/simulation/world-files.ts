import type { Source } from "../../../server/content/read-sources.ts";

/** Each is one way in which someone may edit the files, and edit them back. */
export const EDITS = [
  "loft",
  "gate",
  "marsh",
  "bigger sacks",
  "plain caps",
  "more pebbles",
  "no lamps",
  "other land",
  "typo",
] as const;
export type Edit = (typeof EDITS)[number];

/** Things of this kind are never made or destroyed after the first start. */
export const RELIC = "town/relic";
export const RELICS = 12;

/** A town that never resets, and wilds that often do. JSON is YAML. */
export function worldFiles(edits: ReadonlySet<Edit>): Source[] {
  const when = <T>(edit: Edit, value: T): T | undefined => (edits.has(edit) ? value : undefined);
  const unless = <T>(edit: Edit, value: T): T | undefined => (edits.has(edit) ? undefined : value);
  const trip = (on: string): object => ({ on, call: "trip", prepend: true });
  const item = (name: string, rest?: object): object => ({ is: "item", name, ...rest });

  const town = {
    area: "town",
    name: "Town",
    start: "square",
    kinds: {
      relic: item("a relic", { material: "iron" }),
      pebble: item("a pebble", { events: [trip("taken")] }),
      key: item("a key"),
      loaf: { is: "food", name: "a loaf", attributes: { value: 2 } },
      // With no funds of its own and no loot anywhere, all gold is what characters came with.
      stall: { is: "fixture", name: "a stall", behaviors: { shop: { stock: ["loaf"], funds: 0 } } },
      lamp: unless("no lamps", item("a lamp", { material: "wood" })),
      sack: item("a sack", {
        behaviors: { container: { capacity: when("bigger sacks", 9) ?? 3 } },
      }),
      cap: item("a cap", { behaviors: unless("plain caps", { wearable: { slot: "head" } }) }),
      porter: {
        is: "human",
        name: "a porter",
        behaviors: { npc: {}, wandering: { chancePercent: 20 } },
        events: [trip("item_offered"), trip("heard")],
      },
    },
    rooms: {
      square: {
        name: "Square",
        at: [0, 0],
        exits: {
          north: { to: "yard", door: when("gate", { name: "a gate", closed: true, key: "key" }) },
          east: "wilds/heath",
          south: { to: "0,-1", door: when("gate", { name: "a wicket" }) },
          up: when("loft", "loft"),
          down: when("typo", "nowhere"),
        },
        contents: [
          { kind: "relic", count: RELICS },
          { kind: "sack", count: 3 },
          "cap",
          "key",
          "stall",
        ],
      },
      yard: {
        name: "Yard",
        events: [trip("arriving")],
        contents: [
          "porter",
          { kind: "pebble", id: "gravel", count: when("more pebbles", 5) ?? 2 },
          ...(unless("no lamps", ["lamp"]) ?? []),
        ],
      },
      // Without ids, a start could not tell this pebble from one of the yard's, and would refuse.
      loft: when("loft", {
        name: "Loft",
        contents: [{ kind: "sack", contents: [{ kind: "pebble", id: "keepsake" }] }],
      }),
    },
  };

  const wilds = {
    area: "wilds",
    name: "Wilds",
    reset: { every: "40s" },
    frontiers: { wilds: { settlement: ["{area} lies {direction}."] } },
    biomes: {
      moor: {
        elevation: [-1, 1],
        descriptions: [when("other land", "Rushes {nod|hiss}.") ?? "Heather {blooms|withers}."],
        regions: ["The {place} Moors"],
      },
    },
    kinds: {
      husk: item("a husk", {
        flags: ["decay=25"],
        behaviors: { container: {} },
        events: [{ on: "periodic", call: "decay" }],
      }),
      moth: {
        is: "npc",
        name: "a moth",
        flags: ["decay=15"],
        behaviors: { wandering: { chancePercent: 30 } },
        events: [{ on: "periodic", call: "decay" }],
      },
      wolf: {
        is: "npc",
        name: "a wolf",
        flags: ["aggressive"],
        behaviors: { combatant: { health: 6, damage: "3d6" }, loot: { items: ["town/pebble"] } },
      },
      nest: {
        is: "fixture",
        name: "a nest",
        behaviors: { spawner: { kind: "moth", max: 2, delay: "5s" } },
      },
    },
    rooms: {
      heath: {
        name: "Heath",
        exits: { north: when("marsh", "marsh") },
        contents: ["husk"],
        behaviors: { spawner: { kind: "wolf", delay: "10s" } },
      },
      marsh: when("marsh", { name: "Marsh", properties: ["damp"], contents: ["nest"] }),
    },
  };
  return [town, wilds].map((area) => ({ file: `${area.area}.yaml`, text: JSON.stringify(area) }));
}
