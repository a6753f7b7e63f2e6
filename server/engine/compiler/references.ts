import type { JsonObject } from "../core/json.ts";
import type { KindRules } from "../kinds/rules.ts";
import type { Fault, Mark, Resolution } from "../schema/marks.ts";
import { didYouMean, nearest } from "../text/suggest.ts";
import { areaIn, nameIn, parseKey, type Spot } from "./definitions.ts";

export interface KnownDefinitions {
  get(key: string): JsonObject | undefined;
  /** Does any definition have this type? */
  hasAny(type: string): boolean;
  /** The heading that a type's definitions stand under, where that is not its plural. */
  sectionOf?(type: string): string | undefined;
  /** The keys to make suggestions from. In a large world, they are those of these areas and few more. */
  keysNear(areas: readonly (string | undefined)[]): readonly string[];
}

/** A place where one definition names another. */
export interface Reference extends Spot {
  readonly mark: Mark;
  readonly id: string;
}

/** Is it an argument of a handler or a field of a behavior, such as a spawner's kind or a teleport's room? */
export function isInSettings({ path }: Pick<Spot, "path">): boolean {
  return path.includes("with") || path.includes("behaviors");
}

/** Does play make the kind just as it is? A placement's kind is made with the placement's own values. */
export function isMadeInPlay(reference: Reference, rules: KindRules): boolean {
  return (
    reference.mark.concrete === true &&
    (isInSettings(reference) || rules.definitionTypes.has(parseKey(reference.definition).type))
  );
}

/** A plain name is looked for in the definition's own area, and then in the game's code. */
export function candidatesFor(from: string, written: string): string[] {
  const { area } = parseKey(from);
  return written.includes("/") || area === undefined ? [written] : [`${area}/${written}`, written];
}

/** Does it lead to what a definition builds on? */
export function isParentPath(path: Spot["path"]): boolean {
  return path.length <= 2 && (path[0] === "is" || path[0] === "traits");
}

export function resolveReference(
  known: KnownDefinitions,
  from: string,
  { refersTo: type, concrete, inCode, otherwise }: Mark,
  written: string,
  isParent = false,
): Resolution {
  const other = otherwise?.(written, (wanted) => known.hasAny(wanted));
  if (other) return other;
  const { area } = parseKey(from);
  // An area's `cat` may inherit from the standard `cat`.
  const found = candidatesFor(from, written).filter((id) => known.get(`${type}:${id}`));
  const id = isParent && found.length > 1 && `${type}:${found[0]}` === from ? found[1] : found[0];
  if (id === undefined) return missing(known, String(type), written, area, inCode);
  if (concrete && known.get(`${type}:${id}`)?.abstract === true) {
    const message = `The kind "${written}" is abstract, so it cannot be placed. Use a kind that inherits from it.`;
    return { message };
  }
  return { id };
}

/** The shortest way for a definition to name another: within its own area, the key alone. */
export function localName(from: string, written: string): string {
  const prefix = `${parseKey(from).area}/`;
  return written.startsWith(prefix) ? written.slice(prefix.length) : written;
}

function missing(
  known: KnownDefinitions,
  type: string,
  written: string,
  area: string | undefined,
  isInCode = false,
): Fault {
  const all = known
    .keysNear(isInCode ? [] : [area, areaIn(written)])
    .filter((key) => key.startsWith(`${type}:`))
    .map(parseKey);
  const inScope = all.map((key) =>
    key.area === area && !written.includes("/") ? key.name : key.id,
  );
  const statement = `There is no ${type} "${written}".`;
  if (isInCode) return { message: `${statement} ${didYouMean(written, inScope)}` };

  const meant =
    respelling(written, inScope) ??
    nearest(written, inScope) ??
    all.find(({ name }) => name === written)?.id;
  const text = meant ? `${statement} Did you mean "${meant}"?` : statement;
  const section = known.sectionOf?.(type) ?? `${type}s`;
  const cure = `Define it under \`${section}\`, or reach into another area with area/key.`;
  return { message: meant ? text : `${text} ${cure}`, cause: { code: `missing-${type}`, text } };
}

/** `7` for the key `007`, which is the same number but another key. */
function respelling(written: string, keys: readonly string[]): string | undefined {
  const number = Number(nameIn(written));
  return keys.find((key) => areaIn(key) === areaIn(written) && Number(nameIn(key)) === number);
}
