import type { SeenRoom } from "hearthwild/protocol";
import type { Listen } from "../../engine/core/events.ts";
import type { Outside } from "../../engine/core/outside.ts";
import { defineEngineCollection } from "../../engine/core/records.ts";
import { defineService } from "../../engine/core/service.ts";
import type { ISession } from "../../engine/core/session.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { Connected } from "../players/connecting.ts";
import { Arrived } from "../space/travel-events.ts";
import { sheetOf, sheetsAround, sketchOf } from "./sheets.ts";

/** The most rooms in one `map` event, which keeps it well within a session's unsent output. */
export const ROOMS_PER_RECALL = 800;

const MOST_NOTED = 2000;

/** Keyed `character/sheet/room`. Turns only write it, so no step waits for a load. */
export const SeenRooms = defineEngineCollection<SeenRoom>("seen rooms");

/** What one connection has dealt with. */
interface Progress {
  /** Rooms that it has written. Writing each again after a login keeps old sketches fresh. */
  readonly noted: Set<string>;
  /** Sheets that it has been sent. Absent unless the map was too large to send whole. */
  recalled?: Set<string>;
}

const AtlasProgress = defineService(() => new WeakMap<ISession, Progress>());

/** Remembers the rooms that each character has seen, and sends them to whoever plays it. */
export function keepAtlas(on: Listen): void {
  on(Connected, ({ player }) => {
    const { world, session } = player;
    if (!session) return;
    const progress: Progress = { noted: new Set() };
    world.use(AtlasProgress).set(session, progress);
    see(player);
    world.afterTurn(async (outside) => {
      if ((await recall(outside, player, "")) < ROOMS_PER_RECALL) return;
      progress.recalled = new Set();
      await outside.turn(() => see(player));
    });
  });
  on(Arrived, ({ mover }) => see(mover));
}

function see(player: Thing): void {
  const { world, session, parent: room } = player;
  const progress = session && world.use(AtlasProgress).get(session);
  if (!progress || !room) return;
  if (!progress.noted.has(room.id)) {
    note(world, progress.noted, room.id);
    world.records(SeenRooms).set(`${player.id}/${sheetOf(room)}/${room.id}`, sketchOf(room));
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

/** @returns how many rooms it sent. */
async function recall(outside: Outside, player: Thing, within: string): Promise<number> {
  const query = { prefix: `${player.id}/${within}`, limit: ROOMS_PER_RECALL };
  const rooms = [...(await outside.listRecords(SeenRooms, query)).values()];
  if (rooms.length > 0) await outside.turn(() => player.send({ type: "map", rooms }));
  return rooms.length;
}
