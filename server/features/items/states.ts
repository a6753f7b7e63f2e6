import { visibleTo } from "../../engine/core/perception.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { TextPiece } from "../../engine/words/phrase.ts";
import { defineSentences } from "../../engine/words/sentences.ts";
import { Container } from "./container.ts";
import { isShut, Lockable } from "./lockable.ts";
import { contentsInReach } from "./storage.ts";
import { notesOn } from "./thing-list.ts";

export const stateSays = defineSentences("state", {
  open: "open",
  closed: "closed",
  locked: "locked",
  empty: "empty",
});

/** What a look would tell of a Thing in a word, by which a player may pick it out. */
export function statesOf(viewer: Thing, thing: Thing): TextPiece[] {
  const [lock, isOpen] = [thing.find(Lockable), !isShut(thing)];
  const isEmpty =
    thing.has(Container) && isOpen && visibleTo(viewer, contentsInReach(thing)).length === 0;
  return [
    ...notesOn({ thing, name: thing.name, count: 1 }),
    ...(lock ? [isOpen ? stateSays.open() : stateSays.closed()] : []),
    ...(lock?.state.locked ? [stateSays.locked()] : []),
    ...(isEmpty ? [stateSays.empty()] : []),
  ];
}
