import { type Message, prose, type Thing, type World } from "hearthwild";
import { climateOf } from "./climate.ts";
import { hoursAt, timeIn } from "./moment.ts";
import { hash } from "./noise.ts";
import { holding } from "./passages.ts";
import { skySays } from "./sky-sentences.ts";
import { weatherAt } from "./weather.ts";

/** What the sky over a room looks like, in its climate's words or else the kit's. */
export function skyLine(viewer: Thing, room: Thing): Message {
  const [own] = holding(climateOf(room).sky, room, viewer);
  if (own) return authoredLine(room.world, own.text);
  return skySays[weatherAt(room)]({ phase: timeIn(room.world).phase });
}

export function authoredLine(world: World, lines: string | readonly string[]): Message {
  return prose(choiceOfTheHour(world, [lines].flat()).trim());
}

/** Rolls no dice, so everyone reads the same, and a second look does not change the sky. */
export function choiceOfTheHour(world: World, choices: readonly string[]): string {
  return choices[Math.floor(hash(world.seed, Math.floor(hoursAt(world))) * choices.length)] ?? "";
}
