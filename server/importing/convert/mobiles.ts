import { flagFor, flagsForFacts } from "../../circle/facts/facts.ts";
import { MOBILE } from "../../circle/numbers/vnums.ts";
import type { CircleMobile } from "../read/mobile.ts";
import { average, notation, rising, verbOf } from "./combat.ts";
import { type Conversion, clamp, those, unlessEmpty, type Yaml } from "./conversion.ts";
import { MAGIC_FLAGS, unknownAffects } from "./magic.ts";
import { scriptsBehavior } from "./scripts.ts";

const CONVERTED = [
  ...MAGIC_FLAGS,
  "SPEC",
  "SENTINEL",
  "ISNPC",
  "AGGRESSIVE",
  "AGGR_NEUTRAL",
  "STAY_ZONE",
  "WIMPY",
  "NOKILL",
];
/** About Circle's pace in a room with three or four exits. */
const STEP_PERCENT = 2;
const WIMPY_PERCENT = 25;
const ATTACK_TYPE = "barehandattack";

/** What the shops and the resets make of a mobile. */
interface MobileRole {
  readonly shop: Yaml | undefined;
  readonly isArmed: boolean;
}

export function convertMobile(
  conversion: Conversion,
  mobile: CircleMobile,
  role: MobileRole,
): Yaml {
  accountForRest(conversion, mobile, role);
  const has = (flag: string): boolean => mobile.flags.includes(flag);
  const fights = !has("NOKILL");
  // Players have no alignment, so they count as neutral. A wimpy mobile attacks only sleepers.
  const isAggressive = fights && (has("AGGRESSIVE") || has("AGGR_NEUTRAL")) && !has("WIMPY");
  const wanders = mobile.isStanding && !has("SENTINEL");
  // A weapon replaces the dice of a blow, but not their bonus.
  const bonus = role.isArmed ? mobile.damage.bonus : 0;
  const combatant = {
    level: clamp(mobile.level, 0, 1000),
    health: clamp(average(mobile.health), 1),
    armor: rising(mobile.armorClass),
    accuracy: rising(mobile.thac0),
    damage: notation({ ...mobile.damage, bonus: mobile.damage.bonus - bonus }),
    verb: verbOf(mobile.extended.get(ATTACK_TYPE)),
    fleesAt: has("WIMPY") ? WIMPY_PERCENT : undefined,
  };
  return {
    is: MOBILE,
    name: mobile.colouredName,
    keywords: unlessEmpty(mobile.keywords),
    presence: mobile.presence || undefined,
    description: mobile.description || undefined,
    flags: unlessEmpty([
      ...those({ aggressive: isAggressive }),
      ...[...mobile.flags.filter((flag) => flag !== "ISNPC"), ...mobile.affects].map(flagFor),
      ...flagsForFacts({ alignment: mobile.alignment, experience: mobile.experience }),
    ]),
    behaviors: unlessEmpty({
      combatant: fights ? combatant : undefined,
      bonus: fights && bonus !== 0 ? { stats: { damage: bonus } } : undefined,
      purse: mobile.gold > 0 ? { gold: clamp(mobile.gold, 0) } : undefined,
      wandering: wanders
        ? { chancePercent: STEP_PERCENT, stayInArea: has("STAY_ZONE") || undefined }
        : undefined,
      shop: role.shop,
      ...scriptsBehavior(conversion, mobile),
    }),
    events: role.shop && [{ on: "heard", call: "shopkeeper" }],
  };
}

function accountForRest({ ledger }: Conversion, mobile: CircleMobile, { shop }: MobileRole): void {
  const { at, flags } = mobile;
  if (flags.includes("SPEC") && !shop)
    ledger.omit("Special procedures: mobiles marked as having one", at, mobile.name);
  ledger.omitEach(
    "Mobiles: flags",
    at,
    flags.filter((flag) => !CONVERTED.includes(flag)),
  );
  ledger.omitEach("Mobiles: affects", at, unknownAffects(mobile.affects));
  ledger.omitEach("Mobiles: fields", at, [
    ...those({
      alignment: mobile.alignment !== 0,
      experience: mobile.experience !== 0,
      position: !mobile.isStanding,
      sex: mobile.sex !== 0,
    }),
    ...[...mobile.extended.keys()].filter((name) => name !== ATTACK_TYPE),
  ]);
}
