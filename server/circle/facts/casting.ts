import { defineRequest, type Thing } from "hearthwild";

/** Asks whether a spell may be cast on a character or an object, or else in the caster's room. */
export const Casting = defineRequest<{
  readonly caster: Thing;
  readonly target?: Thing;
  readonly spell: { readonly number: number; readonly name: string };
}>("circle.casting");
