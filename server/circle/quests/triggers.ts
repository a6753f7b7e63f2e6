import { defineTrigger, Npc, type Thing } from "hearthwild";
import { Died } from "hearthwild/rpg";
import { isAffected } from "../magic/index.ts";
import { isImported } from "../numbers/zones.ts";

export const cleared = defineTrigger({
  name: "circle.cleared",
  summary: "The last mobile in this room has been killed. Runs for each one credited",
  listen: (on, fire) =>
    on(Died, ({ victim, credited }) => {
      const room = victim.parent;
      if (room && survivorsOf(victim)?.length === 0)
        for (const actor of credited) fire(room, { actor });
    }),
});

export const rescued = defineTrigger({
  name: "circle.rescued",
  summary:
    "The last mobile of another kind in its room has been killed. Runs for each one credited",
  listen: (on, fire) =>
    on(Died, ({ victim, credited }) => {
      const [saved, ...others] = survivorsOf(victim) ?? [];
      if (saved && saved.kind !== victim.kind && others.every(({ kind }) => kind === saved.kind))
        for (const actor of credited) fire(saved, { actor });
    }),
});

/** The mobiles that outlive one, without pets. It is `undefined` for a death that no quest counts. */
function survivorsOf(victim: Thing): Thing[] | undefined {
  if (!isImported(victim.world) || !isWild(victim)) return undefined;
  return victim.parent?.children.filter((thing) => thing !== victim && isWild(thing));
}

function isWild(thing: Thing): boolean {
  return thing.has(Npc) && !isAffected(thing, "CHARM");
}
