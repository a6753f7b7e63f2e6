import assert from "node:assert/strict";
import { Npc, Player, type Thing, type World } from "hearthwild";
import { withDescendants } from "../../../server/engine/core/events.ts";
import { Custody } from "../../../server/engine/core/template.ts";
import { isTaken, planOf } from "../../../server/features/blueprint/placed-things.ts";
import { MultipleParents } from "../../../server/features/space/multiple-parents.ts";
import { asStored } from "../simulation/portrait.ts";

interface Portrait {
  readonly parents: readonly string[];
  readonly children: readonly string[];
  readonly area: string | undefined;
  readonly walks: boolean;
  readonly origin: string | undefined;
  readonly isTaken: boolean;
  readonly hasLine: boolean;
  readonly storedIn: unknown;
  readonly looks: object;
}

/** By id, all that is in the world. */
export type Likeness = ReadonlyMap<string, Portrait>;

export function likenessOf(world: World): Likeness {
  return new Map(withDescendants([world.universe]).map((thing) => [thing.id, portraitOf(thing)]));
}

/**
 * It leaves out timers, and the note of how long a handout has lain, since those are bound to start again.
 * A door shows its sides by its parents, since its own note may name one that is not made or on the shelf.
 */
function portraitOf(thing: Thing): Portrait {
  const { name, kind, origin, behaviors, template, state } = thing;
  const groups = Object.keys({ ...template.values, ...state.own });
  const values = Object.fromEntries(groups.map((name) => [name, thing.readAll({ name })]));
  const { storedIn, handout: _handout, ...custody } = thing.readAll(Custody);
  const children = thing.children.map(({ id }) => id);
  return {
    parents: thing.parents.map(({ id }) => id).sort(),
    // Areas are in the order of their loading, which nothing shows.
    children: thing.parent ? children : children.sort(),
    area: thing.area?.id,
    walks: thing.has(Player) || thing.has(Npc),
    origin,
    isTaken: isTaken(thing),
    hasLine: planOf(thing) !== undefined,
    storedIn,
    looks: asStored({
      // A placement is known by its serial alone. The rest catches up late in what a player has taken.
      ...{ name, kind, origin: origin?.split("#").at(-1) },
      values: { ...values, [Custody.name]: custody },
      behaviors: Object.fromEntries(
        behaviors
          .filter(({ type }) => type !== MultipleParents)
          .map(({ type, state }) => [type.name, state]),
      ),
    }),
  };
}

/**
 * Checks that a change and its reverse have left the world as it was. Only this is bound to differ:
 * - A player or a creature who was sent elsewhere in between stays there or goes home.
 * - A Thing that was moved and moved back has arrived last, and is placed rather than stored there.
 * - A line that has waited, because a player had its holder, is carried out by the next change.
 * - A player's Thing whose line came back and went again keeps the wording that it had in between.
 * - An area that was first needed in between stays made.
 */
export function checkRestored(
  before: Likeness,
  between: Likeness,
  after: Likeness,
  isWaiting: (id: string) => boolean,
): void {
  const isInNewArea = (id: string): boolean => {
    const area = after.get(id)?.area;
    return !before.has(id) && area !== undefined && !before.has(area);
  };
  const hasWaited = (id: string): boolean =>
    isWaiting(id) ||
    isInNewArea(id) ||
    (after.get(id)?.parents.some((parent) => !isInNewArea(parent) && hasWaited(parent)) ?? false);
  const origins = new Set([...between.values()].map(({ origin }) => origin));
  const hasStrayed = (id: string): boolean => {
    const [was, then] = [before.get(id), between.get(id)];
    const isRehomed =
      was?.walks && origins.has(was.origin?.split("#")[0]) && was.origin !== then?.origin;
    return then !== undefined && (isRehomed || was?.parents.join() !== then.parents.join());
  };
  const settled = (likeness: Likeness, id: string): object | undefined => {
    const [portrait, then] = [likeness.get(id), between.get(id)];
    const hadLineBriefly =
      likeness === before && portrait?.isTaken && !portrait.hasLine && then?.hasLine;
    return (
      portrait && {
        looks: hadLineBriefly ? then.looks : portrait.looks,
        storedIn: hasStrayed(id) && !portrait.isTaken ? undefined : portrait.storedIn,
        parents:
          portrait.walks && hasStrayed(id)
            ? []
            : portrait.parents.filter((parent) => !isInNewArea(parent)),
        children: portrait.children.filter((child) => !hasStrayed(child) && !hasWaited(child)),
      }
    );
  };
  for (const id of new Set([...before.keys(), ...after.keys()])) {
    if (hasWaited(id)) continue;
    const [was, is] = [before, after].map((likeness) => settled(likeness, id));
    const versions = `\nIt was ${JSON.stringify(was)}\nIt is  ${JSON.stringify(is)}`;
    assert.deepEqual(is, was, `The reverse of a change has not restored ${id}.${versions}`);
  }
}
