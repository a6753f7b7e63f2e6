import {
  asList,
  defineService,
  type Listen,
  type Message,
  plainWords,
  prose,
  type Thing,
  Viewing,
  type World,
} from "hearthwild";
import { climateOf } from "./climate.ts";
import { hoursAt, timeIn } from "./moment.ts";
import { hash } from "./noise.ts";
import { isOutdoors } from "./outdoors.ts";
import { holding } from "./passages.ts";
import { skySays } from "./sky-sentences.ts";
import { weatherAt } from "./weather.ts";

/** The room that each player saw last, and its line of sky. */
const LastRead = defineService(
  () => new WeakMap<Thing, { roomId: string; words: string } | undefined>(),
);

/** Someone who walks on under the same sky is not told of it at each step, but a `look` shows it. */
export function showTheSky(on: Listen): void {
  on(Viewing, ({ viewer, room, add }) => {
    const lastRead = viewer.world.use(LastRead);
    const [last, line] = [lastRead.get(viewer), isOutdoors(room) && skyLine(viewer, room)];
    const words = line ? plainWords(viewer, line) : "";
    viewer.world.journal.onRollback(() => lastRead.set(viewer, last));
    lastRead.set(viewer, { roomId: room.id, words });
    if (line && (last?.words !== words || last.roomId === room.id)) add(line);
  });
}

/** What the sky over a room looks like, in its climate's words or else the kit's. */
export function skyLine(viewer: Thing, room: Thing): Message {
  const [own] = holding(climateOf(room).sky, room, viewer);
  if (own) return authoredLine(room.world, own.text);
  return skySays[weatherAt(room)]({ phase: timeIn(room.world).phase });
}

export function authoredLine(world: World, lines: string | readonly string[]): Message {
  return prose(choiceOfTheHour(world, asList(lines)).trim());
}

/** Rolls no dice, so everyone reads the same, and a second look does not change the sky. */
export function choiceOfTheHour(world: World, choices: readonly string[]): string {
  return choices[Math.floor(hash(world.seed, Math.floor(hoursAt(world))) * choices.length)] ?? "";
}
