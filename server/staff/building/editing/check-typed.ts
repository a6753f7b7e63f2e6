import equal from "fast-deep-equal";
import { areaIn, parseKey } from "../../../engine/compiler/definitions.ts";
import { isInSettings, localName, resolveReference } from "../../../engine/compiler/references.ts";
import type { Json, JsonObject } from "../../../engine/core/json.ts";
import { valueAt } from "../../../engine/core/json.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { conform } from "../../../engine/schema/conform.ts";
import type { Fault, Mark } from "../../../engine/schema/marks.ts";
import { strayPlaceholder, whyTooLong } from "../../../engine/schema/review-text.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { countIn } from "../../../features/blueprint/overflow.ts";
import { whyUseless } from "../../../features/checking/useless-kinds.ts";
import { differences } from "../../../features/live-update/edit-over-play.ts";
import { firstNew, inBuildersWords, tellWarning } from "./builders-words.ts";
import { areaKeyOf, FRONTIER, mayEdit, titleOf } from "./ownership.ts";
import { areaOfKey, currentValue, type Edits } from "./values.ts";
import { vouchFor } from "./vouched-code.ts";

interface Checked {
  readonly value: JsonObject;
  readonly faults: readonly Fault[];
  readonly warnings: readonly string[];
  /** The references in handlers' arguments and behaviors' fields, each with the settings that it is among. */
  readonly settings: readonly Setting[];
  /** The text of its scripts. */
  readonly codes: readonly string[];
}

interface Setting {
  readonly mark: Mark;
  readonly id: string;
  readonly among: Json | undefined;
}

/** Checks what a builder has typed as a file is checked. @returns the edits in the form that is stored. */
export function checkTyped(actor: Thing, edits: Edits): Edits {
  const checked: Edits = new Map(edits);
  for (const [key, value] of edits) {
    if (!value || ["keepers", "ways"].includes(parseKey(key).type)) continue;
    const before = currentValue(actor.world, key) ?? {};
    const old = check(actor, edits, key, differences(value, before));
    const typed = check(actor, edits, key, differences(before, value));
    const fault = firstNew(typed.faults, old.faults);
    if (fault) refuse(inBuildersWords(fault));
    for (const warning of added(typed.warnings, old.warnings)) tellWarning(actor, warning);
    const isNew = ({ id, among }: Setting): boolean =>
      !old.settings.some((other) => other.id === id && equal(other.among, among));
    for (const setting of typed.settings.filter(isNew)) checkSetting(actor, setting);
    for (const code of added(typed.codes, old.codes))
      vouchFor(actor, areaOfKey(actor.world, key), code);
    const kept = Object.entries(value).filter(([field, each]) => equal(each, before[field]));
    checked.set(key, { ...Object.fromEntries(kept), ...typed.value });
  }
  return checked;
}

/** Each old one excuses one that reads the same. */
function added(texts: readonly string[], old: readonly string[]): Set<string> {
  const count = (all: readonly string[], one: string): number =>
    all.filter((each) => each === one).length;
  return new Set([...new Set(texts)].filter((one) => count(texts, one) > count(old, one)));
}

function check(actor: Thing, edits: Edits, key: string, fields: JsonObject): Checked {
  const { compiler, library } = blueprintOf(actor.world);
  const here = `room:${areaKeyOf(actor)}/`;
  const isLive = parseKey(key).type === "thing";
  const home = isLive ? here : key;
  const known = {
    ...compiler.known,
    get: (other: string) => edits.get(other) ?? compiler.known.get(other),
  };
  const faults: Fault[] = [];
  const warnings: string[] = [];
  const settings: Setting[] = [];
  const codes: string[] = [];
  const schema =
    compiler.types.get(parseKey(home).type)?.schema ?? refuse("That cannot be edited.");

  const value = conform(schema, fields, [], {
    report: (_path, message) => faults.push({ message }),
    review(mark, text) {
      const [message, stray] = [whyTooLong(mark, text), strayPlaceholder(mark, text)];
      if (message) faults.push({ message });
      if (stray) warnings.push(stray);
      if (mark.syntax) codes.push(text);
    },
    attributeFault: (name, each) => library.catalog.attributeFault(name, each),
    // A definition's scripts get their area as it is compiled. A live Thing's may be carried anywhere.
    home(written, among) {
      if (!isLive) return undefined;
      return isAmong(among, currentValue(actor.world, key))
        ? (written as string | undefined)
        : areaOfKey(actor.world, key);
    },
    resolve(mark, written, path) {
      // A plain key is one of the definition's own area, or else of the area that the builder is in.
      const own = resolveReference(known, home, mark, written, path[0] === "is");
      const found = "id" in own ? own : resolveReference(known, here, mark, written);
      if ("message" in found) {
        faults.push(found);
        // Only a new fault refuses the edit. What has an old one is kept, to hold again when it can.
        return written;
      }
      const useless = whyUseless(library, { mark, id: found.id });
      const cure = `@set kind ${localName(here, found.id)} ${mark.needs?.attribute} = 5`;
      if (useless) warnings.push(`${useless} Give it one, as in: ${cure}`);
      const among = valueAt(fields, path.slice(0, -1));
      if (isInSettings({ path })) settings.push({ mark, id: found.id, among });
      return isLive ? found.id : localName(key, found.id);
    },
  }) as JsonObject;
  return { value, faults, warnings, settings, codes };
}

function isAmong(wanted: JsonObject, value: Json | undefined): boolean {
  if (typeof value !== "object" || value === null) return false;
  return equal(wanted, value) || Object.values(value).some((inner) => isAmong(wanted, inner));
}

function checkSetting(actor: Thing, { mark, id, among }: Setting): void {
  const { world } = actor;
  const area = areaIn(id) ?? FRONTIER;
  if ((mark.refersTo === "room" || mark.farReaching) && !mayEdit(actor, area))
    refuse(`That would reach into ${titleOf(world, area)}, where you may not build.`);
  if (!mark.concrete) return;
  const { library, headcount } = blueprintOf(world);
  const fault = headcount.whyNotMade(library.resolve(id), countIn(among));
  if (fault) refuse(fault);
}
