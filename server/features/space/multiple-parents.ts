import { z } from "zod";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";

type Sharing = { readonly thing: Thing; readonly state: { readonly others: readonly string[] } };

const Shared = defineService(() => new Set<Sharing>());

/** One Thing in several places. A two-sided door has it, so that its sides cannot disagree. */
export const MultipleParents = defineBehavior({
  name: "multipleParents",
  internal: true,
  state: { others: z.array(z.string()).default([]) },
  attached(self) {
    const { world, thing, state } = self;
    link(thing, state.others);
    world.journal.add(world.use(Shared), self);
    self.onDetach(() => world.journal.remove(world.use(Shared), self));
  },
  updated: ({ thing, state }) => link(thing, state.others),
  detached: ({ thing }) => link(thing, []),
});

/** Sets the places that a Thing is in besides its own parent. While one of them is out of memory, it is not in that one. */
export function share(thing: Thing, others: readonly Thing[]): void {
  if (others.some((other) => other === thing || other.ancestors.includes(thing)))
    throw new Error(`Cannot put ${thing.name} inside itself.`);
  const state = { others: others.map((other) => other.id) };
  const existing = thing.find(MultipleParents);
  if (existing) existing.update(state);
  else if (others.length > 0) thing.attach(MultipleParents, state);
  // The ids are the same if one of those places has only been on the shelf.
  if (thing.parents.length <= others.length) link(thing, state.others);
}

/** Puts shared Things back in those of their places that have come into memory. */
export function relinkShared(world: World): void {
  for (const { thing, state } of world.use(Shared))
    if (thing.node.otherParents.length < state.others.length) link(thing, state.others);
}

function link({ world, node, parent }: Thing, ids: readonly string[]): void {
  const others = [...new Set(ids)].filter((id) => id !== parent?.id);
  node.setOtherParents(
    world.journal,
    others.flatMap((id) => world.things.find(id)?.node ?? []),
  );
}
