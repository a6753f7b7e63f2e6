import { flagFor } from "../../facts/facts.ts";
import { AFFECTS } from "./effects.ts";

export type Affect = keyof typeof AFFECTS;

export const ALL_AFFECTS = Object.keys(AFFECTS) as [Affect, ...Affect[]];

/** Scripts have shorter names for some. */
const IN_SCRIPTS: Readonly<Record<string, Affect>> = {
  INVIS: "INVISIBLE",
  "DET-ALIGN": "DETECT_ALIGN",
  "DET-INVIS": "DETECT_INVIS",
  "DET-MAGIC": "DETECT_MAGIC",
  WATWALK: "WATERWALK",
  SANCT: "SANCTUARY",
  INFRA: "INFRAVISION",
  "PROT-EVIL": "PROTECT_EVIL",
  "PROT-GOOD": "PROTECT_GOOD",
  NO_TRACK: "NOTRACK",
  FLY: "FLYING",
};

const BY_FLAG = new Map<string, Affect>([
  ...ALL_AFFECTS.map((affect) => [flagFor(affect), affect] as const),
  ...Object.entries(IN_SCRIPTS).map(([name, affect]) => [flagFor(name), affect] as const),
]);

/** By the importer's name or by that of scripts, in any case. */
export function affectNamed(name: string): Affect | undefined {
  return BY_FLAG.get(flagFor(name.trim()));
}
