import {
  asList,
  hasProperty,
  hasTag,
  isWorn,
  nameOfKind,
  numberAttribute,
  rehearse,
  seesAsItIs,
  type Thing,
  useUp,
} from "hearthwild";
import { isInTrade } from "hearthwild/rpg";
import type { Need } from "../common/need.ts";
import { objectsInPack, surroundingsOf } from "../common/reach.ts";

export const CRAFTED = "crafted";

/** What a crafter has to work with. It is gathered once for all the recipes that a command tries. */
export class Supplies {
  readonly actor: Thing;
  /** The cheapest first, and among equals the lightest. */
  readonly pack: readonly Thing[];
  readonly surroundings: readonly Thing[];
  readonly #spare: ReadonlySet<Thing>;
  readonly #isFree = new Map<Thing, boolean>();

  constructor(actor: Thing) {
    const by = (name: string, a: Thing, b: Thing): number =>
      (numberAttribute(a, name) ?? 0) - (numberAttribute(b, name) ?? 0);
    this.actor = actor;
    this.pack = objectsInPack(actor).sort((a, b) => by("value", a, b) || by("weight", a, b));
    this.surroundings = surroundingsOf(actor);
    this.#spare = new Set(this.pack.filter((thing) => isSpare(actor, thing)));
  }

  /**
   * May it go into this ingredient without the player's word? Nothing marks a key or a letter as
   * such, so it has to be known for stuff: it is `raw-material`, or the recipe names its very kind.
   */
  mayTake(thing: Thing, need: Need): boolean {
    return (
      this.#spare.has(thing) &&
      (asList(need.kind).includes(thing.kind) || hasProperty(thing, "raw-material"))
    );
  }

  /** May a link offer to use it up? To be of the right material is not enough, since a key may be. */
  maySuggest(thing: Thing, need: Need): boolean {
    return this.#spare.has(thing) && need.kind !== undefined;
  }

  /** Would nothing veto parting with it? */
  isFree(thing: Thing): boolean {
    const isFree =
      this.#isFree.get(thing) ??
      rehearse(thing.world, () => useUp(this.actor, thing) === undefined);
    this.#isFree.set(thing, isFree);
    return isFree;
  }
}

export function isIdle(thing: Thing): boolean {
  return !isWorn(thing) && thing.children.length === 0 && !isInTrade(thing);
}

/** A stick that someone has given a name of its own is no longer just a stick. */
function isSpare(actor: Thing, thing: Thing): boolean {
  const isOrdinary = thing.name === nameOfKind(thing.world, thing.kind) || hasTag(thing, CRAFTED);
  return isOrdinary && isIdle(thing) && !hasProperty(thing, "precious") && seesAsItIs(actor, thing);
}
