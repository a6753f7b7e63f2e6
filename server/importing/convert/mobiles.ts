import { flagFor, flagsForFacts } from "../../circle/facts/facts.ts";
import { flagsForPostures, POSTURES, type Posture } from "../../circle/facts/postures.ts";
import { MOBILE } from "../../circle/numbers/vnums.ts";
import { table } from "../read/flags.ts";
import type { CircleMobile } from "../read/mobile.ts";
import { ATTRIBUTES, adjustmentsOf, attributesOf } from "./abilities.ts";
import { average, notation, rising, verbOf } from "./combat.ts";
import { type Conversion, clamp, those, unlessEmpty, type Yaml } from "./conversion.ts";
import { MAGIC_FLAGS, unknownAffects } from "./magic.ts";
import { scriptsBehavior } from "./scripts.ts";
import type { ConvertedShop } from "./shops.ts";

const CONVERTED = [
  ...MAGIC_FLAGS,
  ...table(`
  SPEC SENTINEL SCAVENGER ISNPC AWARE AGGRESSIVE STAY_ZONE WIMPY AGGR_EVIL AGGR_GOOD AGGR_NEUTRAL
  MEMORY HELPER NOBASH NOKILL`),
];
const PRONOUNS = table("it he she");
/** The positions before it are those of the dying, who lie as still. */
const SLEEPING = 4;
const WIMPY_PERCENT = 25;
const ATTACK_TYPE = "barehandattack";

/** What the shops and the resets make of a mobile. */
interface MobileRole {
  readonly shop: ConvertedShop | undefined;
  readonly isArmed: boolean;
}

export function convertMobile(
  conversion: Conversion,
  mobile: CircleMobile,
  role: MobileRole,
): Yaml {
  accountForRest(conversion, mobile);
  const has = (flag: string): boolean => mobile.flags.includes(flag);
  return {
    is: MOBILE,
    name: mobile.colouredName,
    keywords: unlessEmpty(mobile.keywords),
    presence: mobile.presence || undefined,
    description: mobile.description || undefined,
    attributes: unlessEmpty(attributesOf(mobile)),
    properties: unlessEmpty(
      those({
        protected: has("NOKILL") || role.shop?.isProtected === true,
        watchful: has("AWARE"),
        steady: has("NOBASH"),
      }),
    ),
    flags: unlessEmpty([
      `pronouns=${PRONOUNS[mobile.sex] ?? "it"}`,
      ...those({ [flagFor("WANDERS")]: !has("SENTINEL") }),
      ...flagsForPostures(postureAt(mobile.position), postureAt(mobile.defaultPosition)),
      ...[...mobile.flags.filter((flag) => flag !== "ISNPC"), ...mobile.affects].map(flagFor),
      ...flagsForFacts({ alignment: mobile.alignment, experience: mobile.experience }),
    ]),
    behaviors: unlessEmpty({
      ...fightingBehaviors(mobile, role),
      purse: mobile.gold > 0 ? { gold: clamp(mobile.gold, 0) } : undefined,
      ...role.shop?.behaviors,
      ...scriptsBehavior(conversion, mobile),
    }),
    events: role.shop && [{ on: "heard", call: "shopkeeper" }],
  };
}

function fightingBehaviors(mobile: CircleMobile, { isArmed }: MobileRole): Yaml {
  const adjustments = adjustmentsOf(mobile);
  // A weapon replaces the dice of a blow, but not their bonus.
  const kept = isArmed ? mobile.damage.bonus : 0;
  const damage = kept + adjustments.damage;
  const combatant = {
    level: clamp(mobile.level, 0, 1000),
    health: clamp(average(mobile.health) + adjustments.health, 1),
    armor: rising(mobile.armorClass) + adjustments.armor,
    accuracy: rising(mobile.thac0) + adjustments.accuracy,
    damage: notation({ ...mobile.damage, bonus: mobile.damage.bonus - kept }),
    verb: verbOf(mobile.extended.get(ATTACK_TYPE)),
    fleesAt: mobile.flags.includes("WIMPY") ? WIMPY_PERCENT : undefined,
  };
  return { combatant, bonus: damage === 0 ? undefined : { stats: { damage } } };
}

/** The position of one who fights comes between sitting and standing, and so is standing. */
function postureAt(position: number): Posture {
  return POSTURES[Math.max(0, position - SLEEPING)] ?? "standing";
}

function accountForRest({ ledger }: Conversion, mobile: CircleMobile): void {
  const { at, flags } = mobile;
  ledger.omitEach(
    "Mobiles: flags",
    at,
    flags.filter((flag) => !CONVERTED.includes(flag)),
  );
  ledger.omitEach("Mobiles: affects", at, unknownAffects(mobile.affects));
  ledger.omitEach("Mobiles: fields", at, [
    ...those({ experience: mobile.experience !== 0 }),
    ...[...mobile.extended.keys()].filter(
      (name) => name !== ATTACK_TYPE && !Object.hasOwn(ATTRIBUTES, name),
    ),
  ]);
}
