import { z } from "zod";
import type { Behavior } from "../../engine/core/behavior.ts";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import { defineEvent, type Listen } from "../../engine/core/events.ts";
import { defineService } from "../../engine/core/service.ts";
import { needIfSound } from "../../engine/core/set-aside.ts";
import { Thing } from "../../engine/core/thing.ts";
import { Loaded, Relocated, Unshelved } from "../../engine/core/thing-events.ts";
import { isCharacter } from "../characters/category.ts";
import { Exit } from "./exit.ts";
import { noteGuest } from "./guests.ts";

const state = {
  others: z
    .array(z.string("Give the id of each place, or call `share` with the places"))
    .default([]),
};

type Sharing = Behavior<typeof state>;

const Shared = defineService(() => new Set<Sharing>());

/** Tells the modules that a shared Thing has come into one of its other places, or has left it. */
export const Reshared = defineEvent<{ readonly thing: Thing; readonly place: Thing }>("reshared");

/** One Thing in several places. A two-sided door has it, so that its sides cannot disagree. */
export const MultipleParents = defineBehavior({
  name: "multipleParents",
  wholeOnly: true,
  internal: true,
  state,
  attached(self) {
    const { world, thing, state } = self;
    link(thing, state.others);
    world.journal.add(world.use(Shared), self);
    self.onDetach(() => world.journal.remove(world.use(Shared), self));
  },
  created: settle,
  updated: settle,
  detached: ({ thing }) => link(thing, []),
  listen: (on) => on(Unshelved, ({ thing }) => noteAsGuest(thing)),
});

/**
 * Sets the places that a Thing is in besides its own parent, in any area. With none, or once
 * someone picks it up, it is in one place again.
 *
 * @example
 * ```ts
 * share(create("fixture", room, { name: "a well" }), [startRoom(world)]);
 * ```
 */
export function share(thing: Thing, others: readonly Thing[]): void {
  if (!Array.isArray(others) || !others.every((other) => other instanceof Thing))
    throw new TypeError("`share` takes a list of Things, as in `share(well, [yard, lane])`.");
  const state = { others: others.map((other) => other.id) };
  const existing = thing.find(MultipleParents);
  if (existing) existing.update(state);
  else if (others.length > 0) thing.attach(MultipleParents, state);
  // The ids are the same if one of those places has only been on the shelf.
  if (thing.parents.length <= others.length) link(thing, state.others);
}

export function followSharing(on: Listen): void {
  on(Loaded, ({ things: [first] }) => {
    for (const { thing, state } of first?.world.use(Shared) ?? [])
      if (thing.node.otherParents.length < state.others.length) link(thing, state.others);
  });
  on(Relocated, ({ thing }) => {
    const { parent } = thing;
    if (!parent) return;
    if (thing.node.childCount > 0 && thing.ancestors.some(({ isShared }) => isShared))
      refuseRing(thing, [parent]);
    const sharing = thing.find(MultipleParents);
    // Otherwise others could take it out of their hands, from wherever else it is.
    if (sharing && isCharacter(parent)) thing.detach(sharing);
    else if (sharing) {
      link(thing, sharing.state.others);
      noteAsGuest(thing);
    }
  });
}

/** Checks the places that code has named. */
function settle({ world, thing, state }: Sharing): void {
  if (thing.findAll(MultipleParents).length > 1)
    throw new Error(
      `Cannot attach MultipleParents to ${thing.name} twice. Call \`share\` with all its places.`,
    );
  const places = state.others.map((id) => {
    const place = needIfSound(world, id);
    if (place) return place;
    throw new Error(
      `Cannot share ${thing.name} with "${id}", which is the id of no Thing. Call \`share\` with the places themselves.`,
    );
  });
  refuseRing(thing, places);
  link(thing, state.others);
  noteAsGuest(thing);
}

/** An exit loads its door by itself. */
function noteAsGuest(thing: Thing): void {
  for (const { value: place } of thing.node.otherParents)
    if (!place.has(Exit)) noteGuest(place, thing);
}

function refuseRing(thing: Thing, places: readonly Thing[]): void {
  const above = new Set(places);
  for (const place of above) for (const parent of place.parents) above.add(parent);
  if (above.has(thing)) throw new Error(`Cannot put ${thing.name} inside itself.`);
}

function link(thing: Thing, ids: readonly string[]): void {
  const { world, node, parent } = thing;
  const before = node.otherParents;
  const others = [...new Set(ids)].filter((id) => id !== parent?.id);
  const after = others.flatMap((id) => world.things.find(id)?.node ?? []);
  node.setOtherParents(world.journal, after);
  for (const other of [...before, ...after]) {
    if (before.includes(other) !== after.includes(other) && !other.value.has(Exit))
      world.events.publish(Reshared, { thing, place: other.value }, []);
  }
}
