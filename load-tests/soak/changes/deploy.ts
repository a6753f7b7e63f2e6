import {
  carried,
  defineBehavior,
  defineCommand,
  defineGame,
  findOne,
  type Game,
  type Module,
  refuse,
  type Thing,
  z,
} from "hearthwild";
import type { JsonObject } from "../../../server/engine/core/json.ts";
import type { Code } from "./model.ts";

/** Each version of the behavior has another name for the charges. */
export function chargesField(version: number): string {
  return `charges${version}`;
}

/** The game as one deploy has it: wands, and a verb that uses up their charges. */
export function gameOf({ key, was, version }: Code, ...uses: Module[]): Game {
  const field = chargesField(version);
  const upgrades = Array.from({ length: version - 1 }, (_, index) => (old: JsonObject) => {
    const { [chargesField(index + 1)]: charges, ...rest } = old;
    return { ...rest, [chargesField(index + 2)]: charges };
  });
  const state = { [field]: z.int().default(3), power: z.int().default(1) };
  const Charged = defineBehavior({ name: key, was, state, upgrades });
  const zap = defineCommand({
    name: "zap",
    help: "Uses up one of a wand's charges.",
    run({ actor, args }) {
      const wand = findOne(args, carried(actor)).find(Charged) ?? refuse("That is no wand.");
      wand.update({ [field]: Number(wand.state[field]) - 1 });
    },
  });
  return defineGame({
    name: "changes",
    world: "unused",
    uses,
    behaviors: [Charged],
    commands: [zap],
  });
}

export interface Wand {
  readonly charges: number;
  readonly power: number;
}

/** Undefined for a Thing on which the behavior is not running. */
export function wandIn(thing: Thing, { key, version }: Code): Wand | undefined {
  const state = thing.behaviors.find(({ type }) => type.name === key)?.state;
  return state && { charges: Number(state[chargesField(version)]), power: Number(state.power) };
}
