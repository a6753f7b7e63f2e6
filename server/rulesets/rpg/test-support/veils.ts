import { flagValue, hasFlag, type Module, setFlag, type Thing } from "hearthwild";
import { arena } from "./arena.ts";

/** The flag `hidden` hides a Thing from all, `blind` hides all from a viewer, and `mask=ghost` makes a Thing "a ghost". */
export const veils: Module = {
  perception: {
    canSee: (viewer, thing) => !hasFlag(thing, "hidden") && !hasFlag(viewer, "blind"),
    nameFor(viewer, thing) {
      const mask = flagValue(thing, "mask");
      return mask === undefined || viewer === thing ? undefined : `a ${mask}`;
    },
    descriptionFor: (_viewer, thing) => (flagValue(thing, "mask") ? "It is veiled." : undefined),
  },
};

export async function veiledArena(rules: Module = veils) {
  const scene = await arena(rules);
  const flag = (thing: Thing, name: string) => scene.game.turn(() => setFlag(thing, name));
  return { ...scene, flag };
}
