import { Authored } from "../../authoring/blueprint.ts";
import { type DoorSpec, type ExitSpec, parseKey } from "../../authoring/definitions.ts";
import { authoredValue } from "../../authoring/layers.ts";
import type { JsonObject } from "../../core/json.ts";
import { refuse } from "../../core/refusal.ts";
import type { Thing } from "../../core/thing.ts";
import type { World } from "../../core/world.ts";
import { Player } from "../../players/player.ts";
import type { Path } from "../../schema/conform.ts";
import { Exit } from "../../space/exit.ts";
import { definite } from "../../text/english.ts";
import { liveValue } from "../editing/live-values.ts";
import { valueAt, withValueAt } from "../editing/paths.ts";
import type { Edits } from "../editing/values.ts";
import { type Passage, passageFrom, withDoor, withSides } from "./passage.ts";

/** Whatever a builder can edit, as the fields that a world file would give it. */
export interface Subject {
  /** A `live` Thing has no placement: a frontier room, say, or a spawned creature. */
  readonly sort: "area" | "room" | "kind" | "placement" | "exit" | "door" | "live";
  readonly label: string;
  /** A kind has none. */
  readonly thing?: Thing;
  /** The key of the value that holds it. */
  readonly key: string;
  readonly value: JsonObject;
  /** The edits that give it a new value, or with `undefined` remove it. */
  readonly rewrite: (value: JsonObject | undefined) => Edits;
}

export function subjectOf(thing: Thing): Subject {
  const { world, origin = "" } = thing;
  if (thing.has(Player)) refuse("Building commands cannot change a player.");
  const plan = world.use(Authored).plan(origin);
  const about = { thing, label: definite(thing.name) };
  if (!plan) return { ...about, ...whole("live", `thing:${thing.id}`, liveValue(thing)) };
  if (plan.placement) return { ...about, ...placement(world, origin) };
  if (thing.has(Exit)) return { ...exit(world, passageOf(thing)), thing };
  if (thing.parent?.has(Exit)) return { ...about, ...door(world, passageOf(thing.parent)) };
  const [sort, id] = plan.parent
    ? (["room", origin] as const)
    : (["area", origin.slice(0, -1)] as const);
  return { ...about, ...whole(sort, `${sort}:${id}`, authoredValue(world, `${sort}:${id}`) ?? {}) };
}

export function kindSubject(world: World, id: string): Subject {
  const value =
    authoredValue(world, `kind:${id}`) ??
    refuse(`The kind "${id}" is part of the game's code. Build on it with: @kind KEY ${id} NAME`);
  return {
    label: `the kind "${parseKey(`kind:${id}`).name}"`,
    ...whole("kind", `kind:${id}`, value),
  };
}

type Body = Omit<Subject, "label" | "thing">;

function whole(sort: Subject["sort"], key: string, value: JsonObject): Body {
  return { sort, key, value, rewrite: (changed) => new Map([[key, changed]]) };
}

function placement(world: World, origin: string): Body {
  const [room, id] = origin.split("#");
  const key = `room:${room}`;
  const holder = authoredValue(world, key) ?? {};
  const rewritten = (
    parent: JsonObject,
    [, index = 0, ...rest]: Path,
    value?: JsonObject,
  ): JsonObject => {
    const at = ["contents", index];
    const inner =
      rest.length > 0 ? rewritten(valueAt(parent, at) as JsonObject, rest, value) : value;
    return withValueAt(parent, at, inner);
  };
  const path = pathTo(holder, id) ?? refuse("That is no longer placed.");
  return {
    sort: "placement",
    key,
    value: valueAt(holder, path) as JsonObject,
    rewrite: (value) => new Map([[key, rewritten(holder, path, value)]]),
  };
}

function pathTo({ contents = [] }: JsonObject, id: string | undefined): Path | undefined {
  for (const [index, each] of (contents as readonly JsonObject[]).entries()) {
    const rest = each.id === id ? [] : pathTo(each, id);
    if (rest) return ["contents", index, ...rest];
  }
  return undefined;
}

function passageOf(thing: Thing): Passage {
  return passageFrom(thing.parent ?? thing, thing.require(Exit).state.direction);
}

function exit(world: World, { near, far, door: shared }: Passage): Omit<Subject, "thing"> {
  const rewrite = (value: JsonObject | undefined): Edits => {
    const spec = value as ExitSpec | undefined;
    if (spec && !spec.oneWay) {
      const isImplied = !near.spec && Object.keys(spec).length === 1;
      return withSides(world, [{ ...near, spec: isImplied ? undefined : spec }]);
    }
    // With the way back gone, only this side is left to declare the door.
    const alone = { ...near, spec: spec && { ...spec, ...(shared && { door: shared }) } };
    return withSides(world, far.spec ? [alone, { ...far, spec: undefined }] : [alone]);
  };
  const value = { to: far.room, ...(near.spec as JsonObject | undefined) };
  return {
    sort: "exit",
    label: `the exit ${near.direction}`,
    key: `room:${near.room}`,
    value,
    rewrite,
  };
}

function door(world: World, passage: Passage): Body {
  return {
    sort: "door",
    key: `room:${passage.near.room}`,
    value: passage.door as JsonObject,
    rewrite: (value) => withSides(world, withDoor(passage, value as DoorSpec | undefined)),
  };
}
