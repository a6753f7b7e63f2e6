import { BEARINGS, isDirection, parseWay } from "hearthwild/protocol";
import type { Edit } from "../../../../shared/editor/saving.ts";
import type { Json, Value } from "../../../../shared/editor/values.ts";
import { idFrom, parseKey, referenceFrom } from "../../values/keys.ts";
import { withValueAt } from "../../values/paths.ts";
import type { Chart } from "../chart/chart.ts";
import type { Room } from "../chart/rooms.ts";

/** An exit that is about to be made, as far as the builder has said. */
export interface Plan {
  readonly act: "dig" | "link";
  /** The key of the room that it leaves. */
  readonly from: string;
  /** Empty for an exit that goes by `exitName`. */
  readonly direction: string;
  readonly exitName?: string;
  /** How many cells away the room to dig was dropped. */
  readonly reach?: number;
  /** Of the room to dig. */
  readonly roomName?: string;
  /** The room to link to, as it is written in this area. */
  readonly to?: string;
  readonly back?: string;
  readonly isOneWay?: boolean;
}

export function hasWay({ ways }: Room, way: string): boolean {
  return ways.some(({ direction }) => direction === way);
}

export function wayOf({ direction, exitName = "" }: Plan): string {
  return direction || parseWay(exitName);
}

/** The way back that an exit has unless it is given another. */
export function usualBack(plan: Plan): string | undefined {
  const way = wayOf(plan);
  return isDirection(way) ? BEARINGS[way].opposite : undefined;
}

/** The room that a link leads to, if it is in this area. */
export function targetOf({ act, from, to = "" }: Plan, chart: Chart): Room | undefined {
  const id = idFrom(parseKey(from).area, to);
  return act === "link" ? chart.rooms.get(`room:${id}`) : undefined;
}

/** What can be told to be wrong without asking the server. */
export function faultOf(plan: Plan, chart: Chart): string | undefined {
  const [from, to, way] = [chart.rooms.get(plan.from), targetOf(plan, chart), wayOf(plan)];
  if (!from) return "The room that this starts from has been removed.";
  if (plan.act === "dig" && !plan.roomName?.trim()) return "Give the new room a name.";
  if (plan.act === "link" && !plan.to?.trim()) return "Choose the room to link to.";
  // Neither a room of another area nor coordinates.
  if (plan.act === "link" && !to && !/[/,]/.test(plan.to ?? ""))
    return `No room of this area goes by “${plan.to}”. Choose one from the list.`;
  if (way === "") return "Give the exit a name, or choose a direction.";
  if (hasWay(from, way)) return `${from.name} has an exit ${way} already.`;
  const back = backOf(plan);
  const rival = to?.ways.find(({ direction }) => direction === back);
  if (!to || !rival || `room:${rival.to}` === from.key) return undefined;
  return `${to.name} has an exit ${back} already. Choose another way back, or make this one-way.`;
}

/** Adds the exit to the room that it leaves. `to` is an id, or a reference from that room. */
export function exitEdit(plan: Plan, before: Value, to: string): Edit {
  const [target, back] = [referenceFrom(parseKey(plan.from).area, to), backOf(plan)];
  const exit: Json =
    back === usualBack(plan) ? target : { to: target, ...(back ? { back } : { oneWay: true }) };
  return { key: plan.from, before, after: withValueAt(before, ["exits", wayOf(plan)], exit) };
}

function backOf(plan: Plan): string | undefined {
  return plan.isOneWay ? undefined : parseWay(plan.back ?? "") || usualBack(plan);
}
