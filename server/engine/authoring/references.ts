import type { JsonObject } from "../core/json.ts";
import type { Rules } from "../rules.ts";
import type { Mark } from "../schema/marks.ts";
import { formatPoint, type Point, parsePoint } from "../space/coordinates.ts";
import { didYouMean, nearest } from "../text/suggest.ts";
import { parseKey, type Spot } from "./definitions.ts";

export interface KnownDefinitions {
  get(key: string): JsonObject | undefined;
  keys(): Iterable<string>;
}

/** A place where one definition names another. */
export interface Reference extends Spot {
  readonly mark: Mark;
  readonly id: string;
}

/** Is it an argument of a handler or a field of a behavior, such as a spawner's kind or a teleport's room? */
export function isInSettings({ path }: Reference): boolean {
  return path.includes("with") || path.includes("behaviors");
}

/** Does play make the kind just as it is? A placement's kind is made with the placement's own values. */
export function isMadeInPlay(reference: Reference, rules: Rules): boolean {
  return (
    reference.mark.concrete === true &&
    (isInSettings(reference) || rules.definitionTypes.has(parseKey(reference.definition).type))
  );
}

export type Resolution = { readonly id: string } | { readonly fault: string };

/** A plain name is looked for in the definition's own area, and then in the game's code. */
export function resolveReference(
  known: KnownDefinitions,
  from: string,
  { refersTo: type, concrete, inCode, orCoordinates }: Mark,
  written: string,
  isParent: boolean,
): Resolution {
  const point = orCoordinates && parsePoint(written);
  if (point) return onFrontier(known, point);
  const { area } = parseKey(from);
  const ids =
    written.includes("/") || area === undefined ? [written] : [`${area}/${written}`, written];
  // An area's `cat` may inherit from the standard `cat`.
  const found = ids.filter((id) => known.get(`${type}:${id}`));
  const id = isParent && found.length > 1 && `${type}:${found[0]}` === from ? found[1] : found[0];
  if (id === undefined && inCode) {
    const names = [...known.keys()]
      .map(parseKey)
      .flatMap((key) => (key.type === type ? key.id : []));
    return { fault: `There is no ${type} "${written}". ${didYouMean(written, names)}` };
  }
  if (id === undefined)
    return {
      fault: `There is no ${type} "${written}". ${cureFor(known, String(type), area, written)}`,
    };
  if (concrete && known.get(`${type}:${id}`)?.abstract === true) {
    return {
      fault: `The kind "${written}" is abstract, so it cannot be placed. Use a kind that inherits from it.`,
    };
  }
  return { id };
}

function onFrontier(known: KnownDefinitions, point: Point): Resolution {
  const id = formatPoint(point);
  for (const key of known.keys()) if (key.startsWith("biome:")) return { id };
  return {
    fault: `"${id}" is a place on the frontier, but this world has none. Define \`biomes\`, or name a room.`,
  };
}

/** The shortest way for a definition to name another: within its own area, the key alone. */
export function localName(from: string, written: string): string {
  const prefix = `${parseKey(from).area}/`;
  return written.startsWith(prefix) ? written.slice(prefix.length) : written;
}

function cureFor(
  known: KnownDefinitions,
  type: string,
  area: string | undefined,
  written: string,
): string {
  const all = [...known.keys()].filter((key) => key.startsWith(`${type}:`)).map(parseKey);
  const inScope = all.map((key) =>
    key.area === area && !written.includes("/") ? key.name : key.id,
  );
  const meant = nearest(written, inScope) ?? all.find(({ name }) => name === written)?.id;
  return meant
    ? `Did you mean "${meant}"?`
    : `Define it under \`${type}s\`, or reach into another area with area/key.`;
}
