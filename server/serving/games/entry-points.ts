import * as engine from "hearthwild";
import * as basic from "hearthwild/basic";
import * as circle from "hearthwild/circle";
import * as kits from "hearthwild/kits";
import * as protocol from "hearthwild/protocol";
import * as rpg from "hearthwild/rpg";

/** What a game's imports resolve to, so that it extends the running engine and not a second copy. */
export const ENTRY_POINTS: Readonly<Record<string, unknown>> = {
  hearthwild: engine,
  "hearthwild/basic": basic,
  "hearthwild/circle": circle,
  "hearthwild/kits": kits,
  "hearthwild/protocol": protocol,
  "hearthwild/rpg": rpg,
};
