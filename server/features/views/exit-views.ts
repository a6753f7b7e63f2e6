import type { DoorView, ExitView, Span } from "hearthwild/protocol";
import type { Thing } from "../../engine/core/thing.ts";
import { withoutArticle } from "../../engine/text/english.ts";
import { styled } from "../../engine/text/text.ts";
import { isShut, Lockable } from "../items/lockable.ts";
import { destinationOf, doorOf, type ExitBehavior, exitsOf, wayBack } from "../space/exit.ts";

export function exitViews(room: Thing): ExitView[] {
  return exitsOf(room).map(exitView);
}

export function exitView(exit: ExitBehavior): ExitView {
  const to = destinationOf(exit)?.id;
  const oneWay = to !== undefined && !wayBack(exit) ? true : undefined;
  return { direction: exit.state.direction, to, door: doorView(exit), oneWay };
}

/** "north", or "down (trapdoor, closed)". */
export function exitLabel({ direction, door }: ExitView): Span[] {
  const label: Span[] = [{ text: direction, style: "exit", command: direction }];
  if (door) label.push(styled("muted", ` (${withoutArticle(door.name)}, ${stateOf(door)})`));
  return label;
}

export function stateOf({ closed, locked }: Omit<DoorView, "name">): string {
  if (locked) return "locked";
  return closed ? "closed" : "open";
}

function doorView({ thing: exit }: ExitBehavior): DoorView | undefined {
  const door = exit.has(Lockable) ? exit : doorOf(exit);
  if (!door) return undefined;
  const locked = door.find(Lockable)?.state.locked ?? false;
  return { name: door.name, closed: isShut(door), locked };
}
