import type { z } from "zod";
import type { JsonObject } from "../core/json.ts";
import { defineService } from "../core/service.ts";
import type { Thing } from "../core/thing.ts";
import { rewrite } from "../schema/rewrite.ts";

/** Gives what stands for a room's key: that key, or the id of another room. */
export type RoomAddress = (key: string) => string;

/** Says what the keys of rooms mean in a Thing's bindings. Undefined means the authored rooms themselves. */
export const RoomAddresses = defineService<(self: Thing) => RoomAddress | undefined>(
  () => () => undefined,
);

/** Some fields, with each that their schema declares to be a room put through `addressOf`. */
export function withRoomAddresses(
  schema: z.ZodType | undefined,
  fields: JsonObject,
  addressOf: RoomAddress | undefined,
): JsonObject {
  if (!addressOf) return fields;
  return rewrite(schema, fields, {
    reference: (type, written) => (type === "room" ? addressOf(written) : written),
    behaviors: (settings) => settings,
  });
}
