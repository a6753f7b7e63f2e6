import { type Problem, parseKey } from "../../../engine/compiler/definitions.ts";
import type { JsonObject } from "../../../engine/core/json.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { hasRole } from "../../../features/characters/roles.ts";

/** What an admin wrote is no excuse here, since all the rest of the entry would act as far. */
export function overreachOfEntry(actor: Thing, key: string, value?: JsonObject): Problem[] {
  const type = blueprintOf(actor.world).compiler.types.get(parseKey(key).type);
  if (!type?.overreach || hasRole(actor, "admin")) return [];
  const entry = type.schema.safeParse(value);
  const found = entry.success ? type.overreach(entry.data) : [];
  return found.map((each) => ({ definition: key, ...each }));
}
