import { z } from "zod";
import { defineHandler } from "../../engine/chains/handler.ts";
import { lineChoices, pickMessage } from "../../engine/chains/lines.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { kindToMake, roomReference } from "../../engine/schema/marks.ts";
import { announce } from "../../engine/text/announce.ts";
import { Player } from "../characters/player.ts";
import { draftOf } from "../space/draft-marks.ts";
import { Places } from "../space/places.ts";
import { roomOf } from "../space/room.ts";
import { breed, createFor } from "./breed.ts";
import { spawnSays } from "./spawn-sentences.ts";

export const spawnHandler = defineHandler({
  name: "spawn",
  summary: "Makes a new Thing in the room",
  args: {
    kind: kindToMake,
    room: roomReference.optional().describe("By default, its own room"),
    max: z.int().min(1).default(10).describe("Does not apply if the room has this many already"),
    text: lineChoices
      .optional()
      .describe("What the room reads, in place of the news that it appears"),
  },
  run(context) {
    const { world, self, actor, args } = context;
    const room = args.room === undefined ? roomOf(self) : world.use(Places).peek(args.room);
    if (!room || room.children.filter((thing) => thing.is(args.kind)).length >= args.max)
      return false;
    const made = spawn(self, args.kind, room, actor);
    if (!made) return false;
    announce(
      room,
      args.text ? pickMessage(context, args.text) : spawnSays.appears({ thing: made }),
    );
  },
});

/** What a player causes counts against that player, so that nobody can use a lever up for the others. */
function spawn(maker: Thing, kind: string, room: Thing, actor?: Thing): Thing | undefined {
  if (draftOf(maker) && room.area !== maker.area) return undefined;
  return actor?.has(Player) ? createFor(actor, kind, room) : breed(maker, kind, room);
}
