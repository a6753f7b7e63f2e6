import { flagFor, flagsForFacts } from "../../circle/facts/facts.ts";
import { Detail } from "../../circle/items/detail.ts";
import { capitalized } from "../../engine/words/english.ts";
import { table } from "../read/flags.ts";
import type { CircleObject } from "../read/object.ts";
import type { Extra } from "../read/records.ts";
import { kindOfType, PICKABLE } from "./common-area.ts";
import { type Conversion, clamp, those, unlessEmpty, type Yaml } from "./conversion.ts";
import { behaviorsOfType, isPickable, slotsOf } from "./item-types.ts";
import { slugOf } from "./key-directory.ts";
import { isSave, MAGIC_FLAGS, magicBehaviors, unknownAffects } from "./magic.ts";
import { scriptsBehavior } from "./scripts.ts";

const STATS: Readonly<Record<string, string>> = {
  STR: "strength",
  DEX: "dexterity",
  INT: "intelligence",
  WIS: "wisdom",
  CON: "constitution",
  CHA: "charisma",
  MANA: "mana",
  HIT: "health",
  MOVE: "stamina",
  AC: "armor",
  HITROLL: "accuracy",
  DAMROLL: "damage",
};

const HEEDED = table(`
  GLOW HUM NODROP NOSELL NODONATE ANTI_GOOD ANTI_EVIL ANTI_NEUTRAL ANTI_MAGE ANTI_CLERIC ANTI_THIEF ANTI_WARRIOR`);

export function convertObject(
  conversion: Conversion,
  object: CircleObject,
  isStocked: boolean,
): Yaml {
  accountForRest(conversion, object);
  const { type, keywords } = object;
  // Circle shows a board's notes in place of these, so builders wrote there that it is broken.
  const extras = conversion.boards.has(object)
    ? object.extras.filter((extra) => !/\bboard\b/i.test(extra.description))
    : object.extras;
  const [slot, ...or] = slotsOf(object);
  // An object has no description of its own, but most have an extra one under their own name.
  const own = extras.find((extra) => extra.keywords.some((word) => keywords.includes(word)));
  const description = [own?.description, type === "note" && object.description]
    .filter(Boolean)
    .join("\n");
  // Shops deal only in what has a value.
  const value = type === "money" ? 0 : clamp(object.cost, isStocked ? 1 : 0);
  const stats = unlessEmpty(bonuses(conversion, object));
  const inheritsSlot = type === "weapon" || type === "armor";
  conversion.ledger.count("extra descriptions", extras.length);
  return {
    is: kindOfType(type),
    name: object.colouredName,
    keywords: unlessEmpty([...new Set([...keywords, ...(own?.keywords ?? [])])]),
    presence: capitalized(object.presence) || undefined,
    description: description || undefined,
    properties: unlessEmpty(propertiesOf(object)),
    traits: isPickable(object) ? [PICKABLE] : undefined,
    flags: unlessEmpty(flagsOf(object)),
    attributes: unlessEmpty({
      weight: clamp(object.weight, 0) || undefined,
      value: value || undefined,
    }),
    behaviors: unlessEmpty({
      wearable: slot ? { slot, or: unlessEmpty(or) } : inheritsSlot ? false : undefined,
      ...behaviorsOfType(conversion, object),
      ...magicBehaviors(conversion, object),
      bonus: stats && { stats },
      ...scriptsBehavior(conversion, object),
    }),
    parts: unlessEmpty(partsFrom(extras.filter((extra) => extra !== own))),
  };
}

function propertiesOf({ wear, flags, presence }: CircleObject): Yaml {
  const isFixed = !wear.includes("take");
  return {
    portable: isFixed ? false : undefined,
    // With no line in the room, it is there only to be looked at.
    scenery: (isFixed && presence === "") || undefined,
    "found-by-touch": flags.includes("GLOW") || undefined,
  };
}

/** What scripts and Circle's own rules ask of an object. */
function flagsOf({ flags, wear, values, rent, level, timer }: CircleObject): string[] {
  const [val0 = 0, val1 = 0, val2 = 0, val3 = 0] = values;
  const places = wear.filter((place) => place !== "take").map((place) => `wear-${place}`);
  return [
    ...[...flags, ...places].map(flagFor),
    ...flagsForFacts({ val0, val1, val2, val3, rent, level, timer }),
  ];
}

function partsFrom(extras: readonly Extra[]): Yaml {
  const parts = new Map<string, Yaml>();
  for (const { keywords, description } of extras) {
    const slug = slugOf(keywords[0] ?? "");
    let key = slug;
    for (let number = 2; parts.has(key); number += 1) key = `${slug}-${number}`;
    parts.set(key, {
      keywords: unlessEmpty(keywords),
      description,
      properties: ["scenery"],
      behaviors: { [Detail.name]: {} },
    });
  }
  return Object.fromEntries(parts);
}

function bonuses({ ledger }: Conversion, { applies, at }: CircleObject): Yaml {
  const stats: Record<string, number> = {};
  for (const { to, amount } of applies.filter(({ to }) => !isSave(to))) {
    const stat = STATS[to];
    if (!stat) ledger.omitEach("Objects: bonuses", at, [to]);
    else stats[stat] = (stats[stat] ?? 0) + amount;
  }
  // Armor class falls as it improves, and objects give it in tenths of a point.
  if (stats.armor) stats.armor /= -10;
  return stats;
}

function accountForRest({ ledger }: Conversion, object: CircleObject): void {
  const { at, wear } = object;
  const unknown = wear.filter((place) => place.startsWith("bit-"));
  ledger.omitEach(
    "Objects: flags",
    at,
    object.flags.filter((flag) => !HEEDED.includes(flag) && !MAGIC_FLAGS.includes(flag)),
  );
  ledger.omitEach("Objects: affects", at, unknownAffects(object.affects));
  ledger.omitEach("Objects: unknown wear positions", at, unknown);
  ledger.omitEach(
    "Objects: fields",
    at,
    those({
      rent: object.rent > 0,
      level: object.level > 0,
      timer: object.timer > 0,
      "action description": object.description !== "" && object.type !== "note",
    }),
  );
}
