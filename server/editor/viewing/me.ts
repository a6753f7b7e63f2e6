import type { Me } from "../../../shared/editor/viewing.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { parseOrigin } from "../../features/blueprint/origin.ts";
import { playedOnAccountOf } from "../../features/characters/fellows.ts";
import { usernameOf } from "../../features/characters/player.ts";
import { hasRole } from "../../features/characters/roles.ts";
import { Instance } from "../../features/instances/instance.ts";
import { homecoming } from "../../features/players/connecting.ts";
import { roomOf } from "../../features/space/room.ts";
import { isTracing } from "../../staff/building/commands/trace.ts";
import { areaKeyOf, mayEdit } from "../../staff/building/editing/ownership.ts";
import { nextEntry } from "../../staff/building/editing/take-back.ts";
import { stepOf } from "../history/steps.ts";

export function describeBuilder(builder: Thing): Me {
  const room = roomOf(builder) ?? homecoming(builder);
  const isBuilt = parseOrigin(room.origin)?.sort === "room" && !room.area?.has(Instance);
  const key = isBuilt && mayEdit(builder, areaKeyOf(room)) ? `room:${room.origin}` : undefined;
  const [undo, redo] = [nextEntry(builder, "undo"), nextEntry(builder, "redo")];
  return {
    name: usernameOf(builder),
    isAdmin: hasRole(builder, "admin"),
    isPlaying: playedOnAccountOf(builder) !== undefined,
    isTracing: isTracing(builder),
    room: { key, name: room.name, description: room.description ?? "" },
    undo: undo && stepOf(undo),
    redo: redo && stepOf(redo),
  };
}
