import { type JsonObject, ownValue } from "../core/json.ts";
import { asList } from "../schema/marks.ts";
import { type Problem, parseKey } from "./definitions.ts";

/** From old keys to new ones: of definitions, or `behavior:NAME`. An area takes all that is in it along. */
export type Renames = Readonly<Record<string, string>>;

export function renamedKey(renames: Renames, key: string): string {
  const named = ownValue(renames, key);
  if (named !== undefined) return named;
  const { type, area, name } = parseKey(key);
  const moved = ownValue(renames, `area:${area}`);
  return moved === undefined ? key : `${type}:${parseKey(moved).id}/${name}`;
}

/** The keys that a definition's `was` names. A plain one is in the definition's own area. */
export function formerKeysOf(key: string, { was }: JsonObject = {}): string[] {
  const { type, area } = parseKey(key);
  return asList(was)
    .map(String)
    .map((name) =>
      type === "area" || area === undefined || name.includes("/")
        ? `${type}:${name}`
        : `${type}:${area}/${name}`,
    );
}

/** Each `was` must name a key that is free, or what is stored under it would belong to two. */
export function renameProblems(
  claims: readonly (readonly [former: string, heir: string])[],
  isDefined: (key: string) => boolean,
): Problem[] {
  const heirs = new Map<string, string>();
  const problems: Problem[] = [];
  for (const [former, definition] of claims) {
    const { type, id } = parseKey(former);
    const [spot, heir] = [{ definition, path: ["was"] }, heirs.get(former)];
    heirs.set(former, definition);
    if (isDefined(former)) {
      const message = `The ${type} "${parseKey(definition).id}" says that it was "${id}", which is still defined. Remove that \`was\` if the rename has been applied, or else the old ${type}.`;
      problems.push({ ...spot, message });
    } else if (heir !== undefined && heir !== definition) {
      const message = `Two ${type}s say that they were "${id}". Remove one \`was\`.`;
      problems.push({ ...spot, message, other: { ...spot, definition: heir } });
    }
  }
  return problems;
}
