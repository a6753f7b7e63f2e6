import { defineEngineCollection } from "../../../engine/core/records.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import type { World } from "../../../engine/core/world.ts";
import { fingerprintOf } from "../../../engine/text/fingerprint.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { mayEdit, titleOf } from "./ownership.ts";

interface Vouched {
  readonly code: string;
  /** The other areas that it names, and that its typist could build in. */
  readonly areas: readonly string[];
}

/** Keyed `area/fingerprint`. An entry outlasts its script, since an undo may bring that back. */
export const VouchedCode = defineEngineCollection<Vouched>("vouched-code");

/** The start of a key in quotes, as in `"keep/hall"`. */
const AREA_IN_QUOTES = /["'`]([^\s/"'`]+)\//g;

/** Lends a script that has just been typed its typist's rights in the areas that it names. */
export function vouchFor(typist: Thing, home: string, code: string): void {
  const { world } = typist;
  const named = new Set([...code.matchAll(AREA_IN_QUOTES)].map(([, area = ""]) => area));
  const others = [...named].filter((area) => area !== home && blueprintOf(world).area(area));
  if (others.length === 0) return;
  // A copy of someone else's script would have their rights.
  const barred = areasVouchedFor(world, home, code).find((area) => !mayEdit(typist, area));
  if (barred) refuse(`That would reach into ${titleOf(world, barred)}, where you may not build.`);
  const areas = others.filter((area) => mayEdit(typist, area));
  if (areas.length > 0) world.records(VouchedCode).set(keyOf(home, code), { code, areas });
}

export function areasVouchedFor(world: World, home: string, code: string): readonly string[] {
  const vouched = world.records(VouchedCode).get(keyOf(home, code));
  return vouched?.code === code ? vouched.areas : [];
}

function keyOf(home: string, code: string): string {
  return `${home}/${fingerprintOf(code)}`;
}
