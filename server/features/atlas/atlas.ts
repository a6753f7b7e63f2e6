import type { SeenRoom } from "hearthwild/protocol";
import type { Listen } from "../../engine/core/events.ts";
import type { Outside } from "../../engine/core/outside.ts";
import { canSee } from "../../engine/core/perception.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { Connected } from "../players/connecting.ts";
import { Arrived } from "../space/travel-events.ts";
import { SawAnew } from "../views/own-views.ts";
import { isWatching } from "../views/watchers.ts";
import { isGone, isMissing } from "./gone-rooms.ts";
import { AtlasProgress, type Progress, progressOf } from "./progress.ts";
import { ROOMS_PER_RECALL, SeenRooms, sheetInKey } from "./seen-rooms.ts";
import { sheetOf, sheetsAround, sketchOf } from "./sheets.ts";

const MOST_NOTED = 2000;

/** Remembers the rooms that each character has seen, and sends them to whoever plays it. */
export function keepAtlas(on: Listen): void {
  on(Connected, ({ player }) => {
    const { world, session } = player;
    if (!session) return;
    const progress: Progress = { noted: new Set(), sheets: new Set() };
    world.use(AtlasProgress).set(session, progress);
    see(player);
    world.afterTurn(async (outside) => {
      if ((await recall(outside, player, "")) < ROOMS_PER_RECALL) return;
      progress.recalled = new Set();
      await outside.turn(() => see(player));
    });
  });
  on(Arrived, ({ mover }) => see(mover));
  on(SawAnew, ({ viewer }) => {
    const noted = progressOf(viewer)?.noted;
    if (noted && viewer.parent) viewer.world.journal.remove(noted, viewer.parent.id);
    see(viewer);
  });
}

/** Is it on the player's map? */
export function hasSeen(player: Thing, room: Thing): boolean {
  return player.world.records(SeenRooms).get(keyOf(player, room)) !== undefined;
}

function keyOf(player: Thing, room: Thing): string {
  return `${player.id}/${sheetOf(room)}/${room.id}`;
}

function see(player: Thing): void {
  const { world, parent: room } = player;
  const progress = progressOf(player);
  if (!progress || !room || !isWatching(player) || !canSee(player, room)) return;
  if (!progress.noted.has(room.id)) {
    note(world, progress.noted, room.id);
    world.journal.add(progress.sheets, sheetOf(room));
    world.records(SeenRooms).set(keyOf(player, room), sketchOf(player, room));
  }
  if (!progress.recalled) return;
  for (const sheet of sheetsAround(room)) {
    if (progress.recalled.has(sheet)) continue;
    note(world, progress.recalled, sheet);
    world.afterTurn(async (outside) => void (await recall(outside, player, `${sheet}/`)));
  }
}

/** Forgetting costs only a repeat, and keeps a long walk from filling memory. */
function note({ journal }: World, done: Set<string>, key: string): void {
  if (done.size >= MOST_NOTED) for (const old of [...done]) journal.remove(done, old);
  journal.add(done, key);
}

/** @returns how many rooms it read, gone or not. */
async function recall(outside: Outside, player: Thing, within: string): Promise<number> {
  const query = { prefix: `${player.id}/${within}`, limit: ROOMS_PER_RECALL };
  const seen = await outside.listRecords(SeenRooms, query);
  if (seen.size > 0) await outside.turn(() => sendMap(player, seen));
  return seen.size;
}

/** It names what is gone, since exits still lead there, and a client that reconnects may have kept its map. */
function sendMap(player: Thing, seen: ReadonlyMap<string, SeenRoom>): void {
  const { world } = player;
  const rooms: SeenRoom[] = [];
  const gone = new Set<string>();
  for (const [key, room] of seen) {
    const sheet = sheetInKey(key);
    progressOf(player)?.sheets.add(sheet);
    if (isGone(world, room.id) || isMissing(world, sheet, room.id)) gone.add(room.id);
    else rooms.push(room);
  }
  for (const { to } of rooms.flatMap(({ exits }) => exits))
    if (to !== undefined && isGone(world, to)) gone.add(to);
  player.send({ type: "map", rooms, gone: gone.size > 0 ? [...gone] : undefined });
}
