import { groupBy } from "../../engine/core/group-by.ts";
import type { ParsedWorld } from "../parsed-world.ts";

/** By area, the name and hash of each file that had part of it when the files were last applied. */
export type AppliedFiles = ReadonlyMap<
  string,
  { readonly files: Readonly<Record<string, string>> }
>;

/** Areas that must be updated together, with all their files. */
export interface Cluster {
  readonly areas: readonly string[];
  readonly names: readonly string[];
}

export interface Authored {
  readonly areas: readonly string[];
  readonly editedAreas: readonly string[];
  /** Each area that says it `was` another, with that one. */
  readonly formerAreas: readonly (readonly string[])[];
  /** Undefined unless an area with no edits is sure to mean what those files did. */
  readonly appliedFiles: AppliedFiles | undefined;
}

/**
 * The areas whose files may not mean what is authored. It parses no files but theirs, and those that have
 * changed. Areas are in one cluster if they share a file, or if one takes over another's text.
 */
export async function clustersThatMayDiffer(
  parsed: ParsedWorld,
  { areas, editedAreas, formerAreas, appliedFiles }: Authored,
): Promise<Cluster[]> {
  const { hashes } = parsed.files;
  const applied = [...(appliedFiles ?? [])];
  const known = new Map(applied.flatMap(([, { files }]) => Object.entries(files)));
  const isStale = (name: string): boolean => hashes.get(name) !== known.get(name);
  await parsed.parse([...hashes.keys()].filter(isStale));

  const appliedNames = (area: string): string[] =>
    Object.keys(appliedFiles?.get(area)?.files ?? {});
  const namesOf = (area: string): string[] => [
    ...parsed.filesOf(area),
    ...appliedNames(area).filter((name) => !isStale(name)),
  ];
  const suspects = new Set([
    ...parsed.areas,
    ...editedAreas,
    ...areas.filter((area) => !appliedFiles?.has(area) || appliedNames(area).some(isStale)),
  ]);
  const all = [...new Set([...areas, ...suspects])].sort();
  const shares = all.flatMap((area) => namesOf(area).map((name) => ({ area, name })));
  const sharing = [...groupBy(shares, ({ name }) => name).values()].map((each) =>
    each.map(({ area }) => area),
  );
  // In a world that is one file, new areas go into that too.
  const ties = hashes.has("") ? [all] : [...sharing, ...formerAreas];
  const clusters = connected(all, ties)
    .filter((cluster) => cluster.some((area) => suspects.has(area)))
    .map((cluster) => ({ areas: cluster, names: [...new Set(cluster.flatMap(namesOf))].sort() }));
  await parsed.parse(clusters.flatMap(({ names }) => names));
  return clusters;
}

function connected(items: readonly string[], ties: readonly (readonly string[])[]): string[][] {
  const tiesOf = groupBy(
    ties.flatMap((tie) => tie.map((item) => ({ item, tie }))),
    ({ item }) => item,
  );
  const left = new Set(items);
  const groups: string[][] = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const item of group)
      for (const { tie } of tiesOf.get(item) ?? [])
        for (const other of tie) if (left.delete(other)) group.push(other);
    groups.push(group);
  }
  return groups;
}
