import type { Listen } from "../../engine/core/events.ts";
import { defineEngineCollection } from "../../engine/core/records.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Destroyed } from "../../engine/core/thing-events.ts";
import type { World } from "../../engine/core/world.ts";
import { setRecord } from "../blueprint/layers.ts";
import { place } from "../blueprint/make-placement.ts";
import { parseOrigin } from "../blueprint/origin.ts";
import type { Plan } from "../blueprint/plans.ts";
import { Npc } from "../characters/npc.ts";
import { payOff } from "../placements/serials.ts";

/** The serials of placed NPCs that were destroyed. One that has only wandered out of memory is not missing. */
export const Vacancies = defineEngineCollection<true>("vacancies", { whole: true });

export function noteVacancies(on: Listen): void {
  on(Destroyed, ({ thing }) => {
    const serial = parseOrigin(thing.origin)?.serial;
    if (serial !== undefined && thing.has(Npc)) thing.world.records(Vacancies).set(serial, true);
  });
}

export function isOfNpc({ template }: Plan): boolean {
  return template.behaviors.some(({ type }) => type === Npc);
}

export function isVacant(world: World, { origin }: Plan): boolean {
  return world.records(Vacancies).get(parseOrigin(origin)?.serial ?? "") !== undefined;
}

/** Makes a placement's Thing, which is then neither missing nor owed. */
export function fill(plan: Plan, parent: Thing): Thing | undefined {
  const { serial = "" } = parseOrigin(plan.origin) ?? {};
  if (isOfNpc(plan)) setRecord(parent.world, Vacancies, serial, undefined);
  const thing = place(plan, parent);
  if (thing) payOff(thing, serial);
  return thing;
}
