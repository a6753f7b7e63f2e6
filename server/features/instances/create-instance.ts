import { Custody } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { LOADS_WHOLE } from "../../engine/core/thing-row.ts";
import type { World } from "../../engine/core/world.ts";
import { make, restock, withOptions } from "../../engine/kinds/create.ts";
import { libraryOf } from "../../engine/kinds/current-library.ts";
import type { ThingOptions } from "../../engine/kinds/specs.ts";
import type { Blueprint } from "../blueprint/blueprint.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { areaOrigin, farDoorOrigin, parseOrigin } from "../blueprint/origin.ts";
import { inOrderOfMaking, type Plan } from "../blueprint/plans.ts";
import { Exit } from "../space/exit.ts";
import { share } from "../space/multiple-parents.ts";
import { Instance } from "./instance.ts";
import { noteBirth } from "./makers.ts";
import { claim, OWN } from "./own-things.ts";
import { register, requireArea } from "./register.ts";
import { addressesAround, redirect } from "./room-references.ts";

/** By the origin of each plan, its copy. */
type Copies = Map<string, Thing>;
type RoomIds = Readonly<Record<string, string>>;

/**
 * Makes a private copy of an area, as it is authored now, whatever play has done to the original.
 * The copy is saved, and lasts until `discardInstance`.
 * @returns its Area.
 *
 * @example
 * ```ts
 * const crypt = createInstance(world, "crypt");
 * move(actor, roomIn(crypt, "stairs"));
 * ```
 */
export function createInstance(world: World, areaKey: string): Thing {
  if (!world?.things)
    throw new Error('createInstance takes the world first, as in createInstance(world, "crypt").');
  requireCopyable(world, areaKey);
  const blueprint = blueprintOf(world);
  blueprint.needAround([areaKey]);
  const own = blueprint.plansIn(areaKey);
  requireFit(world, areaKey, own.filter(isCountedApart).length + authoredThings(world, areaKey));
  const plans = inOrderOfMaking([...own, ...doorsFromBeyond(blueprint, own)]);

  return world.journal.atomically(() => {
    const rooms = Object.fromEntries(
      blueprint.roomsIn(areaKey).map((key) => [key, world.ids.next()]),
    );
    const instance = copyArea(world, areaKey, rooms);
    const copies: Copies = new Map([[areaOrigin(areaKey), instance]]);
    for (const plan of plans) copy(plan, copies, rooms);
    claim(instance);
    return instance;
  });
}

function requireCopyable(world: World, key: string): void {
  requireArea(world, key);
  const blueprint = blueprintOf(world);
  if (blueprint.area(key)?.draft) {
    throw new Error(
      `The area "${key}" is a draft, and a copy would let its things out. Open it first, with @area open or by removing \`draft\` from its file.`,
    );
  }
  // Known from its outline, so a huge area is refused before it is compiled.
  requireFit(world, key, blueprint.outlines.get(key)?.counts.room ?? 0);
}

function requireFit({ limits: { thingsPerTurn } }: World, key: string, things: number): void {
  if (things < thingsPerTurn) return;
  throw new Error(
    `The area "${key}" is too large to copy: with its rooms and exits, it has more than the ${thingsPerTurn} things that one turn may make. Split it into smaller areas, or raise the limit thingsPerTurn.`,
  );
}

/** An outline counts what is placed, held and spawned, but not the structure. */
function isCountedApart({ placement, parent }: Plan): boolean {
  return !placement && parent !== undefined;
}

function authoredThings(world: World, key: string): number {
  return blueprintOf(world).outlines.get(key)?.findings?.things ?? 0;
}

/** A door on a border may belong to the area beyond. The copy gets one of its own, so that a locked way stays locked. */
function doorsFromBeyond(blueprint: Blueprint, plans: readonly Plan[]): Plan[] {
  const origins = new Set(plans.map(({ origin }) => origin));
  return plans.flatMap((plan) => {
    const way = wayOf(plan);
    if (!way || origins.has(way.to) || !way.to.includes("/")) return [];
    const door = blueprint.plan(farDoorOrigin(way));
    return door?.otherSide === plan.origin
      ? { ...door, parent: plan.origin, otherSide: undefined }
      : [];
  });
}

function copyArea(world: World, area: string, rooms: RoomIds): Thing {
  const { options = {} } = blueprintOf(world).plan(areaOrigin(area)) ?? {};
  // A copy is played once through, so it does not reset.
  const { areaReset: _reset, ...behaviors } = options.behaviors ?? {};
  const own = { ...options, behaviors: { ...behaviors, [Instance.name]: { area, rooms } } };
  const instance = world.things.add({
    template: libraryOf(world).resolve("area", own).template,
    parent: world.universe,
    own: withOptions({ [Custody.name]: { ...OWN[Custody.name], [LOADS_WHOLE]: true } }, own),
  });
  noteBirth(instance);
  redirect(instance, addressesAround(instance));
  register(world, instance.id, area);
  return instance;
}

function copy(plan: Plan, copies: Copies, rooms: RoomIds): void {
  const parent = copies.get(plan.parent ?? "");
  if (!parent?.exists) return;
  const { placement, origin, otherSide = "" } = plan;
  // A builder's placement can be left at fault by a change to its kind. The original leaves it out too.
  if (placement && libraryOf(parent.world).resolvePlacement(placement).faults.length > 0) return;
  const thing = placement
    ? make(parent.world, placement, parent, { marks: OWN })
    : copyStructure(plan, parent, rooms);
  copies.set(origin, thing);
  const farSide = copies.get(otherSide);
  if (farSide) share(thing, [farSide]);
}

/** It keeps the options of its plan, as any Thing that is made in play does, so it needs no plan afterwards. */
function copyStructure(plan: Plan, parent: Thing, rooms: RoomIds): Thing {
  const { world } = parent;
  const options = optionsWithin(plan, rooms);
  const template =
    options === plan.options
      ? plan.template
      : libraryOf(world).resolve(plan.template.kind, options).template;
  const id = parseOrigin(plan.origin)?.sort === "room" ? rooms[plan.origin] : undefined;
  const thing = world.things.add({ id, template, parent, own: withOptions(OWN, options) });
  restock(thing);
  return thing;
}

/** An exit into a room of the area leads to that room's copy. */
function optionsWithin(plan: Plan, rooms: RoomIds): ThingOptions {
  const way = wayOf(plan);
  if (!way) return plan.options ?? {};
  const exit = { ...way, to: rooms[way.to] ?? way.to };
  const { behaviors, ...looks } = plan.options ?? { name: way.direction };
  return { ...looks, behaviors: { ...behaviors, [Exit.name]: exit } };
}

function wayOf({ template }: Plan): ReturnType<typeof Exit.schema.parse> | undefined {
  const state = template.behaviors.find(({ type }) => type === Exit)?.state;
  return state && Exit.schema.parse(state);
}
