import { z } from "zod";
import type { BehaviorType } from "./behavior-type.ts";
import { coreSays } from "./core-sentences.ts";
import { type JsonObject, storable } from "./json.ts";
import { refuse } from "./refusal.ts";
import type { BehaviorSet } from "./stored-behaviors.ts";
import type { Thing } from "./thing.ts";

/** The state that a behavior starts with when code attaches it. `set` is where it is to go. */
export function firstState(
  { world }: Thing,
  { dormant }: BehaviorSet,
  type: BehaviorType,
  given: unknown = {},
): JsonObject {
  if (typeof type?.name !== "string")
    throw new TypeError(
      "`attach` takes a behavior itself, such as `Container`, and not its name. Import it.",
    );
  if (world.rules.behaviors.get(type.name) !== type) {
    throw new Error(
      `The behavior "${type.name}" is not part of this game. Add it to the game's \`behaviors\`.`,
    );
  }
  // A second one would start afresh, and hide the first once the newer game is back.
  if (dormant.some(({ name, version }) => name === type.name && version > type.version))
    refuse(coreSays.savedByNewer());
  const { data, error } = type.schema.safeParse(given);
  if (!error) return storable(data as JsonObject);
  const fields = Object.keys(type.schema.shape).join(", ") || "none";
  throw new TypeError(
    `Cannot attach ${type.name}, whose fields are: ${fields}.\n${z.prettifyError(error)}`,
  );
}
