import { Altered, defineBehavior, hasProperty, type Thing, z } from "hearthwild";
import { type Dice, dice } from "../dice/dice.ts";

/** The blow of whatever names no verb of its own. It is put into the game's language when it is told. */
export const DEFAULT_VERB: string = "hit";

/** Its Thing can fight and be fought. `profileOf` fills in the numbers that its level gives. */
export const Combatant = defineBehavior({
  name: "combatant",
  wholeOnly: true,
  summary: "Can fight and be fought",
  state: {
    level: z.int().min(0).max(1000).default(1).describe("Gives each other number its default"),
    health: z.int().min(1).optional().describe("Hit points"),
    armor: z.int().optional().describe("Armor class: what d20 + accuracy must reach to hit it"),
    accuracy: z.int().optional().describe("Added to its d20"),
    damage: dice.optional().describe("One blow, when it wields no weapon"),
    experience: z.int().min(0).optional().describe("What killing it is worth"),
    verb: z.string().min(1).default(DEFAULT_VERB).describe('Its blow, as in "you bite"'),
    fleesAt: z.number().min(0).max(100).default(0).describe("Runs at this percentage of health"),
  },
  updated: ({ thing }) => thing.publish(Altered, { thing }),
});

/** Has it the property `protected`? Then nobody may attack it, and nothing takes its health. */
export function isProtected(thing: Thing): boolean {
  return hasProperty(thing, "protected");
}

/** A combatant's numbers before any modifier, as `profileOf` gives them. */
export interface Profile {
  readonly level: number;
  readonly health: number;
  readonly armor: number;
  readonly accuracy: number;
  readonly damage: Dice;
  /** What killing it is worth. */
  readonly experience: number;
}

/** A combatant's numbers before any modifier, with those that it leaves out given by its level. */
export function profileOf(thing: Thing): Profile {
  const own = thing.find(Combatant)?.state;
  const level = own?.level ?? 0;
  return {
    level,
    health: own?.health ?? Math.max(4, 8 * level),
    armor: own?.armor ?? 10 + Math.floor(level / 2),
    accuracy: own?.accuracy ?? Math.ceil(level / 2),
    damage: own?.damage ?? `1d${level + 2}+${Math.floor(level / 3)}`,
    experience: own?.experience ?? 10 * level,
  };
}
