import {
  Examined,
  Handling,
  isWorn,
  type Listen,
  Player,
  Removing,
  seesAsItIs,
  type Thing,
  the,
  Wearing,
} from "hearthwild";
import { Shop } from "hearthwild/rpg";
import { hasBit } from "../facts/facts.ts";
import { isImmortal } from "../facts/immortals.ts";
import { rejects } from "../facts/rejects.ts";
import { isImported } from "../numbers/zones.ts";
import { gearSays } from "./item-sentences.ts";

/** What the flags ANTI_, NODROP, GLOW and HUM do. */
export function heedObjectFlags(on: Listen): void {
  on(Wearing, ({ actor, item, cancel }) => {
    if (rejects(item, actor)) cancel(gearSays.rejects({ item: the(item) }));
  });
  on(Handling, ({ actor, verb, item, cancel }) => {
    if (verb === "remove" && hasBit(item, "NODROP") && isBoundByCurses(actor))
      cancel(gearSays.stuck({ item: the(item) }));
  });
  on(Removing, ({ thing, to, cancel }) => {
    const bearer = thing.ancestors.find(isBoundByCurses);
    if (!bearer || !isImported(thing.world)) return;
    const staysOn = to === bearer || (to.ancestors.includes(bearer) && !isWorn(thing));
    // As in Circle, a shop takes a cursed thing off your hands.
    const cursed = staysOn || (to.has(Shop) && !isWorn(thing)) ? undefined : curseIn(thing);
    if (cursed)
      cancel(gearSays[cursed === thing ? "cursed" : "cursedInside"]({ item: the(cursed) }));
  });
  on(Examined, ({ actor, thing }) => {
    if (hasBit(thing, "GLOW") && seesAsItIs(actor, thing)) actor.tell(gearSays.glows());
    if (hasBit(thing, "HUM") && seesAsItIs(actor, thing)) actor.tell(gearSays.hums());
  });
}

function isBoundByCurses(bearer: Thing): boolean {
  return bearer.has(Player) && !isImmortal(bearer);
}

function curseIn(thing: Thing): Thing | undefined {
  return hasBit(thing, "NODROP") ? thing : thing.children.map(curseIn).find(Boolean);
}
