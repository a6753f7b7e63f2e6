import { type Definitions, parseKey } from "../../engine/compiler/definitions.ts";
import { asList } from "../../engine/schema/marks.ts";

/** The keys in the files whose text an authored definition could have. */
interface Claim {
  readonly key: string;
  readonly own: readonly string[];
  readonly former: readonly string[];
}

/**
 * For each key that the files have, the authored definition that its text stands for: itself, or
 * one of its area that `was` it. A key that is left out has none.
 */
export function successorsOf(
  written: ReadonlySet<string>,
  authored: Definitions,
): ReadonlyMap<string, string> {
  const isArea = (key: string): boolean => parseKey(key).type === "area";
  const claimOf = (key: string, placesOf: (name: string) => string[]): Claim => {
    const present = (names: readonly unknown[]): string[] =>
      names.flatMap((name) => placesOf(String(name))).filter((place) => written.has(place));
    return {
      key,
      own: present([parseKey(key).name]),
      former: present(asList(authored.get(key)?.was)),
    };
  };

  const keys = [...authored.keys()];
  const areas = settle(keys.filter(isArea).map((key) => claimOf(key, (name) => [`area:${name}`])));
  const inFiles = new Map([...areas].map(([old, key]) => [parseKey(key).area, parseKey(old).area]));
  const claims = keys
    .filter((key) => !isArea(key))
    .map((key) => {
      const { type, area } = parseKey(key);
      const home = inFiles.get(area);
      return claimOf(key, (name) => {
        const local = name.includes("/") ? withoutArea(name, [area, home]) : name;
        return home === undefined || local === undefined ? [] : [`${type}:${home}/${local}`];
      });
    });
  return new Map([...areas, ...settle(claims)]);
}

/** An old key may have been given to something else since, which then has no right to the old text. */
function settle(claims: readonly Claim[]): Map<string, string> {
  const successors = new Map<string, string>();
  const settled = new Set<string>();
  const take = (key: string, places: readonly string[]): void => {
    const place = places.find((each) => !successors.has(each));
    if (place === undefined || settled.has(key)) return;
    successors.set(place, key);
    settled.add(key);
  };
  const inUse = new Set(claims.flatMap(({ own }) => own));
  for (const { key, own, former } of claims)
    if (own.length === 0) take(key, [...former.filter((place) => !inUse.has(place)), ...former]);
  for (const { key, own } of claims) take(key, own);
  for (const { key, former } of claims) take(key, former);
  return successors;
}

/** The key of `area/key`, if the area is one of these. Text cannot stay where it is and change its area. */
function withoutArea(id: string, areas: readonly (string | undefined)[]): string | undefined {
  const [area, name] = id.split("/");
  return areas.includes(area) ? name : undefined;
}
