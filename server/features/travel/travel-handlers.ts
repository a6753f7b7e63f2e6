import { who } from "../../engine/chains/basic-handlers.ts";
import { defineHandler } from "../../engine/chains/handler.ts";
import { lineChoices, pickLine } from "../../engine/chains/lines.ts";
import { way } from "../../engine/schema/way.ts";
import { the } from "../../engine/text/the.ts";
import { destination, Places } from "../space/places.ts";
import { Room } from "../space/room.ts";
import { move } from "./move.ts";
import { travelSays } from "./travel-sentences.ts";
export const blockHandler = defineHandler({
  name: "block",
  summary: "Keeps the actor from leaving, and ends the chain",
  on: ["leaving"],
  args: {
    text: lineChoices.optional(),
    direction: way.optional().describe("Block this way only"),
  },
  run(context) {
    const { self, args, direction, cancel } = context;
    if (args.direction !== undefined && args.direction !== direction) return false;
    const barred = self.has(Room)
      ? travelSays.barredByPlace()
      : travelSays.barred({ blocker: the(self) });
    cancel?.(args.text ? pickLine(context, args.text) : barred);
    return true;
  },
});

export const teleportHandler = defineHandler({
  name: "teleport",
  summary: "Sends someone to another room, if nothing forbids it",
  args: { to: destination, who: who.default("actor") },
  run(context) {
    const mover = context[context.args.who];
    if (!mover?.parent?.has(Room)) return false;
    const to = context.world.use(Places).reach(context.args.to, mover);
    if (!to || move(mover, to) !== undefined) return false;
  },
});
