import type { WorldSchema } from "../../../../shared/editor/schema.ts";
import { titleOf } from "../../../../shared/editor/titles.ts";
import type { Value } from "../../../../shared/editor/values.ts";
import { inWords } from "../../schema/labels.ts";
import type { Unsaved } from "../../state/unsaved-work.ts";
import { parseKey } from "../../values/keys.ts";
import { ranked } from "../../values/ranking.ts";

/** The group of unsaved work in areas that are not open. No type has a colon in its name. */
export const ELSEWHERE = ":elsewhere";
const FIRST_TYPES = ["area", "room", "kind"];
const { compare } = new Intl.Collator(undefined, { numeric: true });

export interface Row {
  /** A definition's key, or the name of a group. */
  readonly id: string;
  readonly title: string;
  /** The group that it is, or is in. The area has none. */
  readonly group?: string;
  /** Of a group only. */
  readonly fold?: { readonly count: number; readonly isOpen: boolean };
  /** What else must be said of it, such as that it has been removed. */
  readonly note?: string;
  /** Its number among its siblings, and theirs. */
  readonly place?: readonly [number, number];
}

export interface Contents {
  readonly area?: string;
  readonly definitions: ReadonlyMap<string, Value>;
  readonly unsaved: Readonly<Record<string, Unsaved>>;
  readonly types: WorldSchema["types"];
}

/** In the outline's order, without the area. */
export function typesInOrder(types: WorldSchema["types"]): string[] {
  return [...new Set([...FIRST_TYPES, ...Object.keys(types).sort(compare)])].slice(1);
}

/** The area, and each group that has something. Rooms and kinds are there even with none. */
export function rowsOf(contents: Contents, filter: string, folded: readonly string[]): Row[] {
  const { area, types } = contents;
  const isFiltered = filter.trim() !== "";
  const found = ranked(entriesOf(contents), filter, ({ id, title }) => [title, parseKey(id).name]);
  const groups = [ELSEWHERE, ...typesInOrder(types)].flatMap((group): Row[] => {
    const members = found.filter((row) => row.group === group);
    const isAlwaysThere = area !== undefined && !isFiltered && FIRST_TYPES.includes(group);
    if (members.length === 0 && !isAlwaysThere) return [];
    const fold = { count: members.length, isOpen: isFiltered || !folded.includes(group) };
    const title = group === ELSEWHERE ? "Work elsewhere" : inWords(types[group]?.section ?? group);
    const shown = fold.isOpen
      ? members.sort((a, b) => compare(a.title, b.title) || compare(a.id, b.id))
      : [];
    return [{ id: group, title, group, fold }, ...shown.map(amongSiblings)];
  });
  return [...found.filter(({ group }) => !group), ...groups];
}

/** Rows of one title are told apart by their keys. */
function amongSiblings(row: Row, index: number, all: readonly Row[]): Row {
  const isTwin = [all[index - 1], all[index + 1]].some((other) => other?.title === row.title);
  const note = row.note ?? (isTwin ? parseKey(row.id).name : undefined);
  return { ...row, note, place: [index + 1, all.length] };
}

function entriesOf({ area, definitions, unsaved }: Contents): Row[] {
  return [...new Set([...definitions.keys(), ...Object.keys(unsaved)])].map((id) => {
    const { type, area: home } = parseKey(id);
    const [saved, work] = [definitions.get(id), unsaved[id]];
    const title = titleOf(id, work?.after ?? saved);
    if (home !== area) return { id, title, group: ELSEWHERE, note: home };
    const note = saved ? undefined : work?.before ? "removed" : "new";
    return { id, title, group: type === "area" ? undefined : type, note };
  });
}
