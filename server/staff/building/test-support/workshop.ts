import type { Module } from "hearthwild";
import type { TestGame, TestPlayer } from "hearthwild/testing";
import { expect } from "vitest";
import { exportWorld } from "../../../content/export-world.ts";
import { whatHolds, withOwnIds } from "../../../content/exportable.ts";
import { areaKeys, blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { authoredIn, editedKeys } from "../../../features/blueprint/layers.ts";
import { scene, TOWER } from "../../../test-support/scenes.ts";

/** The tower, with the builder Ada in the first room of her own area, Den, which is open. */
export async function workshop(module: Module = {}, yaml = TOWER) {
  const { game } = await scene(yaml, module);
  const ada = await game.join("Ada", { role: "builder" });
  await succeed(ada, "@area new Den", "@area open");
  return { game, ada };
}

/** Someone else, put in one of the rooms. */
export async function visitor(
  game: TestGame,
  name: string,
  room: string,
  role?: "builder" | "admin",
) {
  const player = await game.join(name, { role });
  await game.turn(() => player.thing.placeIn(game.room(room)));
  return player;
}

/** Types lines, none of which may be refused. */
export async function succeed(player: TestPlayer, ...lines: string[]) {
  const from = player.events.length;
  const seen = await player.type(...lines);
  const refusals = player.events
    .slice(from)
    .filter((event) => event.type === "text" && event.channel === "error");
  expect(refusals, seen).toEqual([]);
  return seen;
}

/** Types a line that must be refused, and must leave the authored world as it was. */
export async function refusal(game: TestGame, player: TestPlayer, line: string) {
  const before = exported(game);
  const seen = await player.type(line);
  expect(player.last("text")?.channel, `${line}: ${seen}`).toBe("error");
  expect(exported(game)).toEqual(before);
  return seen;
}

/** By file name, the text of an export of a world that is all in memory. */
export function exported({ world }: TestGame) {
  const blueprint = blueprintOf(world);
  const authored = new Map(areaKeys(world).flatMap((area) => [...authoredIn(world, area)]));
  const edited = editedKeys(world).filter((key) => authored.has(key));
  const sound = new Map([...authored, ...whatHolds(blueprint, edited)]);
  const files = exportWorld(blueprint.compiler.types, withOwnIds(sound));
  return Object.fromEntries(files.map(({ file, text }) => [file, text]));
}

/** Logs a player out, and restarts so that nothing of theirs is in memory. */
export async function goOffline(game: TestGame, player: TestPlayer) {
  await player.type("quit");
  await game.restart();
}
