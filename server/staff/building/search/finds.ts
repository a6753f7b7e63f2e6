import { parseKey } from "../../../engine/compiler/definitions.ts";
import { RowReader } from "../../../engine/core/row-reader.ts";
import type { ThingRow } from "../../../engine/core/store.ts";
import type { Template } from "../../../engine/core/template.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import type { World } from "../../../engine/core/world.ts";
import type { Placement } from "../../../engine/kinds/specs.ts";
import type { Blueprint } from "../../../features/blueprint/blueprint.ts";
import { parseOrigin } from "../../../features/blueprint/origin.ts";
import { nameOf, StoredThing } from "../../../features/blueprint/stored-thing.ts";
import { Player } from "../../../features/characters/player.ts";
import { instanceOf } from "../../../features/instances/instance.ts";
import { isHeldByPlayer } from "../../../features/live-update/edit-over-play.ts";
import { Exit } from "../../../features/space/exit.ts";
import { Room, roomOf } from "../../../features/space/room.ts";
import type { Sieve } from "./sieve.ts";
import type { WantedWords } from "./wanted-words.ts";

// What goes by some words, in each of the forms that a part of the world can have.

export interface FoundRoom {
  readonly name: string;
  readonly address: string;
}

export type Find =
  | { readonly sort: "kind"; readonly kind: string; readonly name: string | undefined }
  | { readonly sort: "room"; readonly room: FoundRoom }
  | {
      readonly sort: "thing";
      readonly kind: string;
      readonly name: string;
      readonly room: FoundRoom;
    };

export function findInKind(blueprint: Blueprint, key: string, wanted: WantedWords): Find[] {
  const [kind, name] = [parseKey(key).id, blueprint.compiler.known.get(key)?.name?.toString()];
  return wanted.fit(kind, name) ? [{ sort: "kind", kind, name }] : [];
}

export function findInThing(thing: Thing, wanted: WantedWords): Find[] {
  const { name, kind } = thing;
  if (thing.has(Exit) || !wanted.fit(name, thing.has(Room) ? thing.origin : kind)) return [];
  const holder = thing.exists ? roomOf(thing) : undefined;
  if (!holder || thing.has(Player) || isHeldByPlayer(thing) || instanceOf(thing)) return [];
  const room = { name: holder.name, address: holder.origin ?? holder.id };
  return [thing === holder ? { sort: "room", room } : { sort: "thing", kind, name, room }];
}

/** In a room that has never been made, as it would be. */
export function findInPlans(blueprint: Blueprint, address: string, wanted: WantedWords): Find[] {
  const [own, ...others] = blueprint.plansOf(address);
  if (!own) return [];
  const room = { name: nameOf(own.template), address };
  const findIn = (template: Template, count = 1): Find[] => {
    const [name, { kind }] = [nameOf(template), template];
    const itself: Find[] = wanted.fit(name, kind) ? [{ sort: "thing", kind, name, room }] : [];
    return Array<Find[]>(count)
      .fill([...itself, ...findInside(template)])
      .flat();
  };
  const findInside = ({ contents }: Template): Find[] =>
    contents.flatMap((held) =>
      findIn(blueprint.library.resolvePlacement(held as Placement).template, held.count),
    );
  const things = others.filter(({ origin }) => parseOrigin(origin)?.sort !== "exit");
  return [
    ...(wanted.fit(room.name, address) ? [{ sort: "room", room } as const] : []),
    ...findInside(own.template),
    ...things.flatMap(({ template }) => findIn(template)),
  ];
}

/** For an area that is stored. @returns what looks at one of its rows. */
export function findingInRows(
  world: World,
  blueprint: Blueprint,
  rows: readonly ThingRow[],
  { wanted, sieve }: { readonly wanted: WantedWords; readonly sieve: Sieve },
): (row: ThingRow) => Find[] {
  const byId = new Map(rows.map((row) => [row.id, row]));
  const roomAround = (thing: StoredThing): StoredThing | undefined => {
    if (thing.has(Player)) return undefined;
    if (thing.has(Room)) return thing;
    const holder = byId.get(thing.row.parent ?? "");
    return holder && !holder.onDemand
      ? roomAround(new StoredThing(world, blueprint, holder))
      : undefined;
  };
  return (row) => {
    if (!sieve.passesRow(world.use(RowReader).translate(row))) return [];
    const thing = new StoredThing(world, blueprint, row);
    const [{ name }, { kind }] = [thing, thing.template];
    if (thing.has(Exit) || !wanted.fit(name, thing.has(Room) ? thing.row.origin : kind)) return [];
    const holder = roomAround(thing);
    if (!holder) return [];
    const room = { name: holder.name, address: holder.row.origin ?? holder.row.id };
    return [thing === holder ? { sort: "room", room } : { sort: "thing", kind, name, room }];
  };
}
