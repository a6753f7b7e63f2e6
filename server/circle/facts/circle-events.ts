import { defineRequest, type Thing } from "hearthwild";

// Circle's parts meet through these, so that none imports another.

/** Asked before all eating, drinking and quaffing. */
export { Consuming } from "hearthwild/rpg";

/** Asks whether a spell may be cast on a character or an object, or else in the caster's room. */
export const Casting = defineRequest<{
  readonly caster: Thing;
  readonly target?: Thing;
  readonly spell: { readonly number: number; readonly name: string };
}>("circle.casting");
