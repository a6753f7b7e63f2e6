import { announce, areaIn, exitsOf, type Thing } from "hearthwild";
import { isAwake } from "../../facts/postures.ts";
import { vnumOf } from "../../numbers/vnums.ts";
import { areasWith } from "../../numbers/zones.ts";
import { coloured, uncoloured } from "../../text/colour.ts";
import { nextArgument, victimOf } from "../core/arguments.ts";
import { type Run, sortOf } from "../core/run.ts";
import { charactersIn, hereOf, playersInReach } from "../core/targets.ts";
import { splitWord, toInteger } from "../language/values.ts";
import { withMarksRead } from "./marks.ts";

export function send(run: Run, args: string): void {
  const [name, words] = nextArgument(args);
  const victim = victimOf(run, name);
  if (victim) write(run, words, [victim]);
}

export function echoaround(run: Run, args: string): void {
  const [name, words] = nextArgument(args);
  const victim = victimOf(run, name);
  const others = victim?.parent?.children.filter((each) => each !== victim);
  write(run, words, others ?? []);
}

export function echo(run: Run, words: string): void {
  const here = hereOf(run);
  if (here) writeToRoom(run, words, here);
}

/** It goes by where the players are, so that it loads none of the rooms around. */
export function asound(run: Run, words: string): void {
  const here = hereOf(run);
  const around = new Set<string | undefined>(here && exitsOf(here).map(({ state }) => state.to));
  const isNextDoor = (room: Thing): boolean =>
    room !== here && (around.has(room.origin) || around.has(room.id));
  const rooms = new Set(playersWhere(run, isNextDoor).flatMap(({ parent }) => parent ?? []));
  for (const room of rooms) writeToRoom(run, words, room);
}

export function zoneecho(run: Run, args: string): void {
  const [vnum, words] = splitWord(args);
  const areas = areasWith(run.world, toInteger(vnum));
  const isInZone = ({ origin = "" }: Thing): boolean => areas.includes(areaIn(origin) ?? "");
  for (const player of playersWhere(run, isInZone).filter(isAwake)) player.tell(coloured(words));
}

export function recho(run: Run, args: string): void {
  const [first, rest] = splitWord(args);
  const [last, words] = splitWord(rest);
  const isInRange = (room: Thing): boolean => {
    const vnum = vnumOf(room);
    return vnum !== undefined && toInteger(first) <= vnum && vnum <= toInteger(last);
  };
  for (const player of playersWhere(run, isInRange)) player.tell(coloured(words));
}

export function log({ world, progress }: Run, words: string): void {
  // Not for players, but for the server's log.
  if (words !== "") world.log.info({ script: progress.script }, uncoloured(words));
}

/** As on the real server, a room's own text has no marks, starts with a capital, and is lost on sleepers. */
function writeToRoom(run: Run, words: string, room: Thing): void {
  const except = charactersIn(room).filter((each) => !isAwake(each));
  if (sortOf(run.self) !== "room") write(run, words, room.children);
  else if (words !== "") announce(room, coloured(asSentence(words)), { except });
}

function asSentence(words: string): string {
  return words.replaceAll("$$", "$").replace(/(?<=^(?:@.)*)[a-z]/, (first) => first.toUpperCase());
}

function write(run: Run, words: string, readers: readonly Thing[]): void {
  for (const reader of readers)
    if (reader.isPlayed) reader.tell(coloured(withMarksRead(run, words, reader)));
}

function playersWhere(run: Run, fits: (room: Thing) => boolean): Thing[] {
  return playersInReach(run).filter(({ parent }) => parent && fits(parent));
}
