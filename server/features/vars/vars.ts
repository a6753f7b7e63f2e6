import equal from "fast-deep-equal";
import { z } from "zod";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import { defineEvent } from "../../engine/core/events.ts";
import { isJsonObject, type Json, type JsonObject, ownValue } from "../../engine/core/json.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { Module } from "../../engine/modules/module.ts";
import { reference } from "../../engine/schema/marks.ts";
import { DataRequested, StaleMention } from "../characters/personal-events.ts";

/** One of an area's vars with its new value, or with none if it has been deleted. */
export type VarChange =
  readonly [area: string, name: string] | readonly [area: string, name: string, value: Json];

/** A script has changed some of a Thing's vars. Only modules hear of it. */
export const VarsChanged = defineEvent<{
  readonly thing: Thing;
  readonly changes: readonly VarChange[];
}>("vars-changed");

/** What scripts keep on a Thing. Each area's scripts have their own, and see no others. */
const Vars = defineBehavior({
  name: "hearthwild.vars",
  internal: true,
  // Declared as references, so that they follow renames.
  state: { areas: z.record(reference("area"), z.custom<object>(isJsonObject)).default({}) },
  listen(on) {
    on(StaleMention, ({ thing }, { id, formerNames, name }) => {
      const current = (text: string): string | undefined => {
        if (text === id) return name === undefined ? undefined : id;
        return formerNames.includes(text) ? name : text;
      };
      for (const [area, vars] of Object.entries(varsByArea(thing)))
        store(thing, area, reworded(vars, current) as JsonObject);
    });
  },
});

export const vars: Module = {
  behaviors: [Vars],
  listen(on) {
    on(DataRequested, ({ player, add }) => {
      if (player.has(Vars)) add("scriptVars", varsByArea(player));
    });
  },
};

export function varsByArea(thing: Thing): Readonly<Record<string, JsonObject>> {
  return (thing.find(Vars)?.state.areas ?? {}) as Record<string, JsonObject>;
}

export function varsOf(thing: Thing, area: string): JsonObject {
  return ownValue(varsByArea(thing), area) ?? {};
}

export function setVars(thing: Thing, area: string, after: JsonObject): void {
  const before = varsOf(thing, area);
  const changes = Object.keys({ ...before, ...after }).flatMap((name): VarChange[] => {
    const value = ownValue(after, name);
    if (equal(value, ownValue(before, name))) return [];
    return [value === undefined ? [area, name] : [area, name, value]];
  });
  if (changes.length === 0) return;
  store(thing, area, after);
  thing.world.events.publish(VarsChanged, { thing, changes }, []);
}

/** Makes a change again, and tells nobody. */
export function repeatChange(thing: Thing, [area, name, value]: VarChange): void {
  const { [name]: _old, ...others } = varsOf(thing, area);
  store(thing, area, value === undefined ? others : { ...others, [name]: value });
}

function store(thing: Thing, area: string, values: JsonObject): void {
  const { [area]: _old, ...others } = varsByArea(thing);
  const areas = Object.keys(values).length > 0 ? { ...others, [area]: values } : others;
  const behavior = thing.find(Vars);
  if (Object.keys(areas).length > 0) (behavior ?? thing.attach(Vars)).update({ areas });
  else if (behavior) thing.detach(behavior);
}

/** With each text and key put through `reword`, and left out if that gives none. */
function reworded(
  value: Json | undefined,
  reword: (text: string) => string | undefined,
): Json | undefined {
  if (typeof value === "string") return reword(value);
  if (Array.isArray(value))
    return value.map((item) => reworded(item, reword)).filter((item) => item !== undefined);
  if (!isJsonObject(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => [reword(key), reworded(item, reword)]);
  return Object.fromEntries(entries.filter((entry) => !entry.includes(undefined)));
}
