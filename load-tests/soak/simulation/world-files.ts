import type { Source } from "../../../server/content/read-sources.ts";
import type { Dice } from "./dice.ts";
import { SILVER_RECIPES } from "./silver.ts";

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
  "grille",
  "more ore",
  "lazy bats",
  "gallery",
  "no mine",
  "packed bag",
  "bucket in the abbey",
  "typo",
] as const;
export type Edit = (typeof EDITS)[number];

export const FIRST_EDITS: readonly Edit[] = ["loft", "gate", "marsh", "grille", "gallery"];

/** By kind, how many Things are made with their area, all at once, and are never made or destroyed again. */
export const TREASURES: Readonly<Record<string, number>> = { "town/relic": 12, "tomb/idol": 4 };

/** Changes the files in one way, or takes a typo out of them. */
export function editOnce(dice: Dice, edits: Set<Edit>): string {
  const edit = dice.pick(EDITS) ?? "typo";
  if (!edits.delete("typo") && !edits.delete(edit)) edits.add(edit);
  return `edit the files to have: ${[...edits].join(", ")}`;
}

/**
 * From west to east: a town that never resets, wilds that often do, a mine, an abbey, a long road, a tomb and a well.
 * A door belongs to the side whose key sorts first, so the mine has one of its own, and the abbey has the other.
 * JSON is YAML.
 */
export function worldFiles(edits: ReadonlySet<Edit>): Source[] {
  const when = <T>(edit: Edit, value: T): T | undefined => (edits.has(edit) ? value : undefined);
  const unless = <T>(edit: Edit, value: T): T | undefined => (edits.has(edit) ? undefined : value);
  const trip = (on: string): object => ({ on, call: "trip", prepend: true });
  const item = (name: string, rest?: object): object => ({ is: "item", name, ...rest });

  const town = {
    area: "town",
    name: "Town",
    start: "square",
    recipes: SILVER_RECIPES,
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
          { kind: "relic", count: TREASURES["town/relic"] },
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
        exits: {
          north: when("marsh", "marsh"),
          east: unless("no mine", { to: "mine/adit", door: { name: "a flap" } }),
        },
        contents: ["husk"],
        behaviors: { spawner: { kind: "wolf", delay: "10s" } },
      },
      marsh: when("marsh", { name: "Marsh", properties: ["damp"], contents: ["nest"] }),
    },
  };

  const bucket = { kind: "town/sack", name: "a bucket", id: "bucket" };
  const mine = {
    area: "mine",
    name: "Mine",
    reset: { every: "15s" },
    kinds: {
      ore: item("some ore"),
      cart: {
        is: "fixture",
        name: "a cart",
        behaviors: { container: {}, lockable: {} },
        contents: ["ore"],
      },
      bat: {
        is: "npc",
        name: "a bat",
        behaviors: {
          wandering: { chancePercent: when("lazy bats", 10) ?? 40 },
          combatant: { health: 1 },
        },
        contents: ["ore"],
      },
    },
    rooms: {
      adit: {
        name: "Adit",
        exits: {
          east: { to: "abbey/porch", door: when("grille", { name: "a grille" }) },
          down: when("gallery", "gallery"),
        },
        contents: [
          { kind: "ore", id: "seam", count: when("more ore", 3) ?? 2 },
          "cart",
          "bat",
          ...(unless("bucket in the abbey", [bucket]) ?? []),
        ],
      },
      gallery: when("gallery", { name: "Gallery", contents: ["town/sack"] }),
    },
  };

  const abbey = {
    area: "abbey",
    name: "Abbey",
    reset: { every: "20s", whenEmpty: true },
    kinds: {
      candle: item("a candle"),
      monk: {
        is: "human",
        name: "a monk",
        behaviors: { npc: {}, wandering: { chancePercent: 25 } },
      },
    },
    rooms: {
      porch: {
        name: "Porch",
        at: [40, 40],
        exits: {
          south: { to: "40,39", door: { name: "a postern", closed: true } },
          east: { to: "road/mile1", door: { name: "a portal", closed: true } },
        },
        contents: [
          { kind: "candle", count: 2 },
          "monk",
          ...(when("bucket in the abbey", [bucket]) ?? []),
        ],
      },
    },
  };

  const bag = { kind: "town/sack", name: "a bag", contents: when("packed bag", ["town/cap"]) };
  const miles = [1, 2, 3, 4, 5, 6].map((mile) => [
    `mile${mile}`,
    {
      name: `Mile ${mile}`,
      exits: { east: mile < 6 ? `mile${mile + 1}` : "tomb/steps" },
      contents: mile === 1 ? [bag] : [],
    },
  ]);
  const road = { area: "road", name: "Road", rooms: Object.fromEntries(miles) };

  const tomb = {
    area: "tomb",
    name: "Tomb",
    kinds: {
      idol: item("an idol", { material: "iron" }),
      bell: item("a bell", { behaviors: { bell: { heardIn: "wilds/heath" } } }),
    },
    rooms: {
      steps: { name: "Steps", contents: [{ kind: "idol", count: TREASURES["tomb/idol"] }, "bell"] },
    },
  };

  // It comes into range with the tomb, so the two are made at the same time.
  const well = {
    area: "well",
    name: "Well",
    reset: { every: "30s" },
    rooms: {
      shaft: {
        name: "Shaft",
        exits: { up: { to: "road/mile6", door: { name: "a lid", closed: true } } },
        contents: ["town/porter", "town/pebble"],
      },
    },
  };
  const areas = [town, wilds, ...(unless("no mine", [mine]) ?? []), abbey, road, tomb, well];
  return areas.map((area) => ({ file: `${area.area}.yaml`, text: JSON.stringify(area) }));
}
