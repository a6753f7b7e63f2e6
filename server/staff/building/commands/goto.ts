import { needsArgs } from "../../../engine/commands/guards.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { findPlayer } from "../../../features/characters/find-player.ts";
import { move } from "../../../features/travel/move.ts";
import { buildingCommand } from "../editing/build.ts";
import { findRoomAtHand, findRoomFarOff } from "../subjects/find-room.ts";

export const goto = buildingCommand({
  name: "@goto",
  usage: ["@goto ROOM", "@goto X,Y"],
  help: "Takes you to a room, given by its key (area/key, or just the key), its name, or the name of a player in it. With area/ alone, it is that area's first room. Coordinates take you onto the frontier, to the nearest ground that can be walked.",
  guards: [needsArgs("Go to which room?")],
  run({ world, actor, args }) {
    const room =
      findRoomAtHand(actor, args) ?? findPlayer(world, args)?.parent ?? findRoomFarOff(actor, args);
    teleport(actor, room);
  },
});

export function teleport(builder: Thing, room: Thing | undefined): void {
  const refusal = move(builder, room ?? refuse("There is no such room."));
  if (refusal !== undefined) refuse(refusal);
}
