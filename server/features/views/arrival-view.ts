import { attempt } from "../../engine/commands/attempt.ts";
import type { CommandContext } from "../../engine/commands/command.ts";
import { commandsOf } from "../../engine/commands/registry.ts";
import { runWrapped } from "../../engine/commands/wrappers.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { look } from "./look.ts";
import { roomEvent, unseenRoom } from "./room-view.ts";
import { showRoom } from "./show-room.ts";
import { isWatching, setWatching } from "./watchers.ts";

/** Shows a player where they have come to, as a bare `look` with its wrappers. Their refusal undoes no move. */
export function showArrival(actor: Thing): void {
  const { world, parent: room } = actor;
  if (!room || !actor.session) return;
  const wrappers = commandsOf(world).wrappersOf(look.name);
  if (wrappers.length === 0) {
    showRoom(actor);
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
  setWatching(actor, false);
  attempt(actor, () => void runWrapped(wrappers, context, look.run));
  // Otherwise the client would go on showing the room that they have left.
  if (!isWatching(actor)) actor.send(roomEvent(unseenRoom(actor), { entries: [], more: 0 }));
}

function converse(): never {
  throw new Error("A wrapper of `look` also runs on arrival, and cannot `converse` then.");
}
