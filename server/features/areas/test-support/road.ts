import type { Module } from "hearthwild";
import type { TestGame, TestGameOptions } from "hearthwild/testing";
import { scene } from "../../../test-support/scenes.ts";
import { keyOfArea, loadedAreas, MadeAreas } from "../../blueprint/made-areas.ts";

export const LENGTH = 10;
/** Enough for whatever is idle to have left memory. */
export const IDLE_TICKS = 75;

interface Stretch {
  /** Lines for the top of its file. */
  readonly top?: string;
  /** By the number of a room, further fields. `east` replaces its exit. */
  readonly rooms?: Readonly<Record<number, string>>;
  readonly east?: string;
}

/** A file for each area. Each has rooms r0 to r9 from west to east, and leads on to the next. */
export function road(stretches: Readonly<Record<string, Stretch>>): Record<string, string> {
  const keys = Object.keys(stretches);
  const files = Object.entries(stretches).map(([key, { top = "", rooms = {}, east }], index) => {
    const next = keys[index + 1];
    const lines = Array.from({ length: LENGTH }, (_, number) => {
      const to = number < LENGTH - 1 ? `r${number + 1}` : next && (east ?? `${next}/r0`);
      const fields = [`name: ${key} ${number}`, to && `exits: { east: ${to} }`, rooms[number]];
      return `  r${number}: { ${fields.filter(Boolean).join(", ")} }`;
    });
    const start = index === 0 ? "start: r0" : "";
    return [`${key}.yaml`, [`area: ${key}`, start, top, "rooms:", ...lines, ""].join("\n")];
  });
  return Object.fromEntries(files);
}

export function onTheRoad(
  yaml: Record<string, string>,
  module: Module = {},
  options: Partial<TestGameOptions> = {},
) {
  return scene(yaml, module, { areasOnDemand: true, ...options });
}

export function inMemoryNow({ world }: TestGame): string[] {
  return loadedAreas(world)
    .flatMap((area) => keyOfArea(area) ?? [])
    .sort();
}

export function madeSoFar({ world }: TestGame): string[] {
  return [...world.records(MadeAreas).entries().values()].map(({ key }) => key).sort();
}
