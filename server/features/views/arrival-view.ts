import { attempt } from "../../engine/commands/attempt.ts";
import type { CommandContext } from "../../engine/commands/command.ts";
import { commandsOf } from "../../engine/commands/registry.ts";
import { runWrapped } from "../../engine/commands/wrappers.ts";
import { defineService, type Service } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { look } from "./look.ts";
import { roomEvent, unseenRoom } from "./room-view.ts";
import { presentRoom } from "./show-room.ts";
import { isWatching, setWatching } from "./watchers.ts";

/** Says whether a player who comes into a room is spared its description. By default nobody is, and `look` always shows it. */
export const ArrivesBriefly: Service<(player: Thing) => boolean> = defineService(() => () => false);

/** Shows a player where they have come to, as a bare `look` with its wrappers. Their refusal undoes no move. */
export function showArrival(actor: Thing, isSilent = false): void {
  const { world, parent: room } = actor;
  if (!room || !actor.session) return;
  const wrappers = commandsOf(world).wrappersOf(look.name);
  const detail = isSilent ? "none" : world.use(ArrivesBriefly)(actor) ? "brief" : "full";
  if (wrappers.length === 0) {
    presentRoom(actor, room, detail);
    return;
  }

  const context: CommandContext = {
    world,
    actor,
    room,
    verb: look.name,
    args: "",
    source: actor,
    converse,
  };
  const show = (changed: CommandContext): void =>
    changed.args === "" ? presentRoom(actor, room, detail) : look.run(changed);
  setWatching(actor, false);
  attempt(actor, () => void runWrapped(wrappers, context, show));
  // Otherwise the client would go on showing the room that they have left.
  if (!isWatching(actor)) actor.send(roomEvent(unseenRoom(actor), { entries: [], more: 0 }));
}

function converse(): never {
  throw new Error("A wrapper of `look` also runs on arrival, and cannot `converse` then.");
}
