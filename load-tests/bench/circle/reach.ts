import type { Script } from "../../../server/circle/scripts/core/definition.ts";
import type { Atlas } from "./atlas.ts";

export const TEMPLE = 3001;
const TELEPORTER = 3014;

/** The words that the teleporter knows, and the room of each. */
export function teleporterStops(atlas: Atlas): Map<string, number> {
  const lines = atlas.scriptNumbered(TELEPORTER)?.code.matchAll(/^set (\S+) (\d+)$/gm) ?? [];
  return new Map([...lines].map(([, word = "", vnum]) => [word, Number(vnum)]));
}

/** How many rooms the temple leads to. It goes by the files, and takes each lock and each script's conditions to be passed. */
export function countReach(atlas: Atlas): Record<string, number> {
  const stops = [TEMPLE, ...teleporterStops(atlas).values()];
  return {
    "by exits": reached(atlas, [TEMPLE], () => []),
    "and the teleporter": reached(atlas, stops, () => []),
    "and other scripts": reached(atlas, stops, roomsOpenedBy(atlas)),
    "of all": atlas.places.length,
  };
}

function reached(atlas: Atlas, starts: number[], opens: (script: Script) => number[]): number {
  const places = new Map(atlas.places.map((place) => [place.vnum, place]));
  const found = new Set(starts);
  for (const vnum of found) {
    const { exits = [], scripts = [] } = places.get(vnum) ?? {};
    for (const next of [...exits, ...scripts.flatMap(opens)]) found.add(next);
  }
  return [...found].filter((vnum) => places.has(vnum)).length;
}

/** The rooms that a script names as it teleports or makes an exit, and likewise the scripts of what it loads. */
function roomsOpenedBy(atlas: Atlas): (script: Script) => number[] {
  const seen = new Set<Script>();
  return function opens(script): number[] {
    if (seen.has(script)) return [];
    seen.add(script);
    const numbers = (pattern: RegExp): number[] =>
      [...script.code.matchAll(pattern)].map(([, vnum]) => Number(vnum));
    const loaded = [
      ...numbers(/load%? o\w* (\d+)/g).flatMap((vnum) => atlas.scriptsOfKind(vnum, false)),
      ...numbers(/load%? m\w* (\d+)/g).flatMap((vnum) => atlas.scriptsOfKind(vnum, true)),
    ];
    return [
      ...numbers(/^\s*[%mow]teleport%? \S+ (\d+)/gm),
      ...numbers(/^\s*[%mow]door%? \S+ \w+ room (\d+)/gm),
      ...loaded.flatMap(opens),
    ];
  };
}
