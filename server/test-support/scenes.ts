import { readFileSync } from "node:fs";
import { defineGame, type Module } from "hearthwild";
import { startTestGame, type TestGame, type TestGameOptions } from "hearthwild/testing";
import { expect } from "vitest";
import type { Thing } from "../engine/core/thing.ts";
import { rowOf } from "../engine/core/thing-row.ts";
import type { MemoryStore } from "../storage/memory-store.ts";

export const TOWER = readFileSync(new URL("tower.yaml", import.meta.url), "utf8");

/** A game with no ruleset: the engine alone, and whatever the test adds. */
export function plainGame(module: Module = {}) {
  return defineGame({ name: "plain", world: "unused", ...module });
}

/** Starts the engine on some YAML, with Ada in the start room. */
export async function scene(
  yaml: TestGameOptions["yaml"] = TOWER,
  module: Module = {},
  options: Partial<TestGameOptions> = {},
) {
  const game = await startTestGame({ game: plainGame(module), yaml, ...options });
  return { game, ada: await game.join("Ada") };
}

/** One room called Yard, holding `contents`, under further top-level YAML. */
export function yard(contents: string, definitions = "") {
  return `area: t\nstart: yard\n${definitions}\nrooms:\n  yard:\n    name: Yard\n    contents: [${contents}]\n`;
}

export function named(game: TestGame, name: string): Thing[] {
  return [...game.world.things.loaded()].filter((thing) => thing.name === name);
}

export function theOne(game: TestGame, name: string): Thing {
  const [thing, ...others] = named(game, name);
  if (!thing || others.length > 0) throw new Error(`Expected exactly one "${name}"`);
  return thing;
}

export function namesIn(holder: Thing): string[] {
  return holder.children.map((thing) => thing.name);
}

export function storedRows(game: TestGame) {
  return (game.store as MemoryStore).allThings();
}

/** The loaded Things as plain data, in an order that does not depend on history. */
export function inMemory(game: TestGame) {
  const rows = [...game.world.things.loaded()].map((thing) => ({
    ...rowOf(thing),
    // Areas come into memory in any order.
    children: (thing === game.world.universe
      ? thing.children.toSorted(byPosition)
      : thing.children
    ).map(({ id }) => id),
  }));
  return JSON.parse(JSON.stringify(rows.sort((a, b) => a.id.localeCompare(b.id))));
}

/** A crash and a restart must bring back just what was in memory. */
export async function expectToSurviveRestart(game: TestGame) {
  const before = inMemory(game);
  await game.restart();
  expect(inMemory(game)).toEqual(before);
}

/** The units in memory, apart from the authored areas, which a test game keeps. */
export function unitsInMemory({ world }: TestGame): Thing[] {
  return [...world.things.units].filter(({ origin }) => origin === undefined);
}

function byPosition(a: Thing, b: Thing): number {
  return a.node.position - b.node.position;
}
