import { NIL, v5 as uuidV5 } from "uuid";
import { Vocabulary } from "../../engine/compiler/compiler.ts";
import { defineEngineCollection } from "../../engine/core/records.ts";
import type { World } from "../../engine/core/world.ts";
import { Findable, indexOf } from "./findable.ts";

type IndexState = {
  /** Stands for the kinds and traits of the code that it was kept under. */
  readonly code: string;
  /** Rises whenever Things that are out of memory may have gained the behavior. */
  readonly doubts: number;
  /** How many of those a survey of the stored Things has settled. */
  readonly settled: number;
};

/** By the name of each behavior that has an index. */
export const IndexStates = defineEngineCollection<IndexState>("findable", { whole: true });

/** Call as a world opens, before any Thing changes. A new world has nothing to survey. */
export function openIndexes(world: World, isNew: boolean): void {
  const states = world.records(IndexStates);
  const names = [...world.use(Findable)].map(({ name }) => name);
  for (const name of states.entries().keys()) if (!names.includes(name)) drop(world, name);
  const code = names.length > 0 ? stampOfCode(world) : "";
  for (const name of names) {
    const { doubts = 0, settled = 0, code: earlier } = states.get(name) ?? {};
    if (earlier !== code) states.set(name, { code, doubts: isNew ? 0 : doubts + 1, settled });
  }
}

export function doubt(world: World, name: string): void {
  const state = world.records(IndexStates).get(name);
  if (state) world.records(IndexStates).set(name, { ...state, doubts: state.doubts + 1 });
}

/** By name, the indexes that may lack something, each with the number to `settle` it by. */
export function doubtful(world: World): Map<string, number> {
  const states = [...world.records(IndexStates).entries()];
  return new Map(
    states.flatMap(([name, { doubts, settled }]) => (doubts > settled ? [[name, doubts]] : [])),
  );
}

export function settle(world: World, name: string, settled: number): void {
  const state = world.records(IndexStates).get(name);
  if (state) world.records(IndexStates).set(name, { ...state, settled });
}

function drop(world: World, name: string): void {
  const index = indexOf(world, name);
  for (const id of index.entries().keys()) index.set(id, undefined);
  world.records(IndexStates).set(name, undefined);
}

/** With their functions, since a step can give a behavior. */
function stampOfCode(world: World): string {
  const text = JSON.stringify([...world.use(Vocabulary).definitions], (_field, value: unknown) =>
    typeof value === "function" ? String(value) : value,
  );
  return uuidV5(text, NIL);
}
