import type { DoorView, ExitView, StyledSpan } from "hearthwild/protocol";
import { plainNameOf } from "../../engine/core/names.ts";
import { canSee, viewsDiffer } from "../../engine/core/perception.ts";
import { languageOf, nameFor } from "../../engine/core/readers.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Phrase, type TextPiece } from "../../engine/words/phrase.ts";
import { styled } from "../../engine/words/spans.ts";
import { isShut, Lockable } from "../items/lockable.ts";
import { shownWay } from "../space/directions.ts";
import { destinationOf, doorOf, type ExitBehavior, exitsOf, wayBack } from "../space/exit.ts";
import { roomSays } from "./view-sentences.ts";

export function exitsSeenBy(viewer: Thing, room: Thing): ExitBehavior[] {
  const exits = exitsOf(room);
  return viewsDiffer(viewer) ? exits.filter(({ thing }) => canSee(viewer, thing)) : exits;
}

export function exitViews(viewer: Thing, room: Thing): ExitView[] {
  return exitsSeenBy(viewer, room).map((exit) => exitView(viewer, exit));
}

export function exitView(viewer: Thing, exit: ExitBehavior): ExitView {
  const { direction } = exit.state;
  const beyond = destinationOf(exit);
  const to = beyond && canSee(viewer, beyond) ? beyond.id : undefined;
  const back = to === undefined ? undefined : wayBack(exit);
  const oneWay = to !== undefined && !(back && canSee(viewer, back.thing)) ? true : undefined;
  const view = { direction, to, door: doorView(viewer, exit), oneWay };
  const label = shownWay(languageOf(viewer.world), direction);
  return label === direction ? view : { ...view, label };
}

/** "north", or "down (trapdoor, closed)". It can be clicked only by someone who could take it. */
export function exitLabel({ direction, door }: ExitView, isAtHand = true): StyledSpan {
  return new Phrase(({ language }) => {
    const text = shownWay(language, direction);
    const way = isAtHand
      ? { text, style: "exit" as const, command: direction }
      : styled("exit", text);
    if (!door) return way;
    const name = language.withoutArticle(door.name);
    return [way, styled("muted", [" (", name, ", ", roomSays[stateOf(door)](), ")"])];
  });
}

/** What a viewer can tell of where an exit leads. */
export function placeBeyond(viewer: Thing, exit: ExitBehavior): TextPiece {
  const [door, beyond] = [doorOf(exit.thing), destinationOf(exit)];
  return beyond && canSee(viewer, beyond) && !(door && isShut(door))
    ? plainNameOf(beyond)
    : roomSays.unknownGround();
}

export function stateOf({ closed, locked }: Omit<DoorView, "name">): "locked" | "closed" | "open" {
  if (locked) return "locked";
  return closed ? "closed" : "open";
}

function doorView(viewer: Thing, { thing: exit }: ExitBehavior): DoorView | undefined {
  const door = exit.has(Lockable) ? exit : doorOf(exit);
  if (!door || !canSee(viewer, door)) return undefined;
  const { locked = false, key } = door.find(Lockable)?.state ?? {};
  const view = { name: nameFor(viewer, door), closed: isShut(door), locked };
  return locked && key === undefined ? { ...view, keyless: true } : view;
}
