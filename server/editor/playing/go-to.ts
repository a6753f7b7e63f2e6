import { z } from "zod";
import { parseKey } from "../../engine/compiler/definitions.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { roomByKey } from "../../features/space/by-key.ts";
import { teleport } from "../../staff/building/commands/goto.ts";
import { KEY, requireOwnKey } from "../calling/asked.ts";
import type { CallOf } from "../calling/call.ts";

/** `@goto`, for a character whom another window plays. */
export const goTo: CallOf<"goTo"> = {
  ask: z.object({ room: KEY }),
  isCommand: true,
  run(builder, { room }) {
    requireOwnKey(builder, room);
    if (!builder.session) refuse(`No window is playing ${builder.name}. Choose "Play here" first.`);
    const { type, id } = parseKey(room);
    teleport(builder, type === "room" ? roomByKey(builder.world, id) : undefined);
    return {};
  },
};
