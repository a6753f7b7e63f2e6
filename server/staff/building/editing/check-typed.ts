import equal from "fast-deep-equal";
import { areaIn, type Problem, parseKey } from "../../../engine/compiler/definitions.ts";
import {
  isInSettings,
  isMadeInPlay,
  localName,
  resolveReference,
} from "../../../engine/compiler/references.ts";
import type { Json, JsonObject } from "../../../engine/core/json.ts";
import { ownValue, valueAt } from "../../../engine/core/json.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { conform, type Path } from "../../../engine/schema/conform.ts";
import type { Fault, Mark } from "../../../engine/schema/marks.ts";
import { strayPlaceholder, whyTooLong } from "../../../engine/schema/review-text.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { countIn } from "../../../features/blueprint/overflow.ts";
import { whyUseless } from "../../../features/checking/useless-kinds.ts";
import { beyond } from "../../../features/live-update/recompile.ts";
import { inBuildersWords } from "./builders-words.ts";
import { overreachOfEntry } from "./overreach.ts";
import { areaKeyOf, FRONTIER, mayEdit, titleOf } from "./ownership.ts";
import { Unsound } from "./unsound.ts";
import { areaOfKey, currentValue, type Edits } from "./values.ts";
import { vouchFor } from "./vouched-code.ts";

interface Checked {
  /** Undefined if a field that it needs is at fault. */
  readonly value: JsonObject | undefined;
  readonly problems: readonly Problem[];
  /** The references that play acts on, such as handlers' arguments, each with the settings that it is among. */
  readonly settings: readonly Setting[];
  /** The text of its scripts. */
  readonly codes: readonly string[];
}

interface Setting {
  readonly mark: Mark;
  readonly id: string;
  readonly path: Path;
  readonly among: Json | undefined;
}

interface Review {
  /** In the form that is stored. */
  readonly value: JsonObject;
  /** These two have only what the edit brings. */
  readonly problems: readonly Problem[];
  readonly codes: readonly string[];
}

/** Each field of these stands alone, so only those that have changed are checked. */
const CHECKED_BY_FIELD = ["area", "room", "kind", "thing"];

/** Checks what a builder has typed as a file is checked. @returns the edits in the form that is stored. */
export function checkTyped(actor: Thing, typed: Edits): { edits: Edits; warnings: Problem[] } {
  const edits: Edits = new Map(typed);
  const warnings: Problem[] = [];
  for (const [key, written] of typed) {
    if (!written || ["keepers", "ways"].includes(parseKey(key).type)) continue;
    const { value, problems, codes } = reviewTyped(actor, typed, key);
    const faults = problems.filter(({ isWarning }) => !isWarning);
    if (faults.length > 0) throw new Unsound(faults);
    warnings.push(...problems);
    for (const code of codes) vouchFor(actor, areaOfKey(actor.world, key), code);
    edits.set(key, value);
  }
  return { edits, warnings };
}

/** Looks at one of some edits, and changes nothing. */
export function reviewTyped(actor: Thing, edits: Edits, key: string): Review {
  const [current, value = {}] = [currentValue(actor.world, key), edits.get(key)];
  const before = current ?? {};
  const isByField = CHECKED_BY_FIELD.includes(parseKey(key).type);
  const old = current && check(actor, edits, key, isByField ? fieldsUnlike(before, value) : before);
  const typed = check(actor, edits, key, isByField ? fieldsUnlike(value, before) : value);

  const isNew = ({ id, among }: Setting): boolean =>
    !old?.settings.some((other) => other.id === id && equal(other.among, among));
  const overreach = typed.settings.filter(isNew).flatMap((setting) => {
    const message = whyNotSet(actor, setting);
    return message ? { definition: key, path: setting.path, message } : [];
  });
  const fields = Object.entries(value).map(([field, each]) => [
    field,
    equal(each, before[field]) ? each : (typed.value ?? value)[field],
  ]);
  return {
    value: Object.fromEntries(fields.filter(([, each]) => each !== undefined)),
    problems: [
      ...beyond(typed.problems, old?.problems ?? []),
      ...overreach,
      ...overreachOfEntry(actor, key, typed.value),
    ],
    codes: added(typed.codes, old?.codes ?? []),
  };
}

/** Only those that it has, or an unknown key would be an old fault in the version that lacks it. */
function fieldsUnlike(value: JsonObject, other: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(value).filter(([field, each]) => !equal(each, ownValue(other, field))),
  );
}

/** Each old one excuses one that reads the same. */
function added(texts: readonly string[], old: readonly string[]): string[] {
  const count = (all: readonly string[], one: string): number =>
    all.filter((each) => each === one).length;
  return [...new Set(texts)].filter((one) => count(texts, one) > count(old, one));
}

function check(actor: Thing, edits: Edits, key: string, fields: JsonObject): Checked {
  const { compiler, library, rules } = blueprintOf(actor.world);
  const here = `room:${areaKeyOf(actor)}/`;
  const isLive = parseKey(key).type === "thing";
  const home = isLive ? here : key;
  const known = {
    ...compiler.known,
    get: (other: string) => (edits.has(other) ? edits : compiler.known).get(other),
  };
  const problems: Problem[] = [];
  const note = (
    path: Path,
    message: string | undefined,
    isWarning = false,
    cause?: Fault["cause"],
  ): void => {
    if (message) problems.push({ definition: key, path, message, isWarning, cause });
  };
  const settings: Setting[] = [];
  const codes: string[] = [];
  const schema =
    compiler.types.get(parseKey(home).type)?.schema ?? refuse("That cannot be edited.");

  const value = conform(schema, fields, [], {
    report: (path, message, _atKey, cause) => note(path, message, false, cause),
    review(mark, text, path) {
      note(path, whyTooLong(mark, text));
      note(path, strayPlaceholder(mark, text), true);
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
        note(path, inBuildersWords(found), false, found.cause);
        // Only a new fault refuses the edit. What has an old one is kept, to hold again when it can.
        return written;
      }
      const useless = whyUseless(library, { mark, id: found.id });
      const cure = `@set kind ${localName(here, found.id)} ${mark.needs?.attribute} = 5`;
      if (useless)
        note(path, `${useless} Give it one, as in: ${cure}`, true, {
          code: "useless",
          text: useless,
        });
      const among = valueAt(fields, path.slice(0, -1));
      const reference = { definition: key, mark, id: found.id, path };
      if (isInSettings(reference) || mark.farReaching || isMadeInPlay(reference, rules))
        settings.push({ ...reference, among });
      return isLive ? found.id : localName(key, found.id);
    },
  }) as JsonObject | undefined;
  return { value, problems, settings, codes };
}

function isAmong(wanted: JsonObject, value: Json | undefined): boolean {
  if (typeof value !== "object" || value === null) return false;
  return equal(wanted, value) || Object.values(value).some((inner) => isAmong(wanted, inner));
}

function whyNotSet(actor: Thing, { mark, id, among }: Setting): string | undefined {
  const { world } = actor;
  const area = areaIn(id) ?? FRONTIER;
  if (mark.farReaching && area === FRONTIER && mark.refersTo !== "room" && !mayEdit(actor, area))
    return `Every area has the ${mark.refersTo} "${id}", so that would reach into them all. Name one of your own.`;
  if ((mark.refersTo === "room" || mark.farReaching) && !mayEdit(actor, area))
    return `That would reach into ${titleOf(world, area)}, where you may not build.`;
  if (!mark.concrete) return undefined;
  const { library, headcount } = blueprintOf(world);
  return headcount.whyNotMade(library.resolve(id), countIn(among));
}
