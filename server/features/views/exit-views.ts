import { type DoorView, type ExitView, isDirection, type StyledSpan } from "hearthwild/protocol";
import { commandsOf } from "../../engine/commands/registry.ts";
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
  const oneWay = to !== undefined && !seesWayBack(viewer, exit) ? true : undefined;
  const view = { direction, to, door: doorView(viewer, exit), oneWay };
  if (!isDirection(direction))
    return commandsOf(viewer.world).holds(direction)
      ? { ...view, command: `go ${direction}` }
      : view;
  const label = shownWay(languageOf(viewer.world), direction);
  return label === direction ? view : { ...view, label };
}

/** "north", or "down (trapdoor, closed)". It can be clicked only by someone who could take it. */
export function exitLabel(
  { direction, command = direction, door }: ExitView,
  isAtHand = true,
): StyledSpan {
  return new Phrase(({ language }) => {
    const text = shownWay(language, direction);
    const way = isAtHand ? { text, style: "exit" as const, command } : styled("exit", text);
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

/** A named exit has no opposite, so any exit that leads here will do. */
function seesWayBack(viewer: Thing, exit: ExitBehavior): boolean {
  const back = wayBack(exit);
  if (back || isDirection(exit.state.direction)) return !!back && canSee(viewer, back.thing);
  const [here, beyond] = [exit.thing.parent, destinationOf(exit)];
  const address = here?.origin ?? here?.id;
  return !!beyond && exitsSeenBy(viewer, beyond).some(({ state }) => state.to === address);
}

function doorView(viewer: Thing, { thing: exit }: ExitBehavior): DoorView | undefined {
  const door = exit.has(Lockable) ? exit : doorOf(exit);
  if (!door || !canSee(viewer, door)) return undefined;
  const { locked = false, key } = door.find(Lockable)?.state ?? {};
  const view = { name: nameFor(viewer, door), closed: isShut(door), locked };
  return locked && key === undefined ? { ...view, keyless: true } : view;
}
