import {
  Container,
  conditionsOf,
  contentsInReach,
  descriptionFor,
  isWorn,
  Lockable,
  link,
  materialOf,
  nameFor,
  plainWords,
  seesAsItIs,
  series,
  type TextPiece,
  type Thing,
  visibleTo,
} from "hearthwild";
import { appraise } from "../items/appraise.ts";
import { dealSays as says } from "./trade-sentences.ts";

/** A pane has room for only so many letters, and a look shows the whole name. */
const LONGEST_NAME = 80;

/** Things that a viewer could not tell apart, even by looking at them. */
export interface Entry {
  /** The last of them. */
  readonly item: Thing;
  readonly words: TextPiece;
}

export function entriesShownTo(viewer: Thing, items: readonly Thing[]): Entry[] {
  const alike = new Map<string, { readonly item: Thing; readonly count: number }>();
  for (const item of items) {
    const likeness = likenessTo(viewer, item);
    alike.set(likeness, { item, count: (alike.get(likeness)?.count ?? 0) + 1 });
  }
  return [...alike.values()].map(({ item, count }) => {
    const name = link(`trade look #${item.id}`, shortened(nameFor(viewer, item)));
    const notes = [...(count > 1 ? [says.count({ count })] : []), ...notesOn(viewer, item)];
    const named = { ...name, style: "item" } as const;
    const words =
      notes.length > 0 ? says.noted({ item: named, notes: series(notes, "comma") }) : named;
    return { item, words };
  });
}

/** "a sword, a coin (×3) and 5 gold". */
export function stakeInWords(viewer: Thing, items: Iterable<Thing>, gold: number): TextPiece {
  const things = entriesShownTo(viewer, [...items]).map(({ words }) => words);
  const all = gold > 0 ? [...things, says.gold({ gold })] : things;
  return all.length > 0 ? series(all) : says.nothing();
}

function likenessTo(viewer: Thing, item: Thing): string {
  if (item.has(Container) || visibleTo(viewer, item.children).length > 0) return item.id;
  return JSON.stringify([
    seesAsItIs(viewer, item) && materialOf(item),
    nameFor(viewer, item),
    descriptionFor(viewer, item),
    plainWords(viewer, [notesOn(viewer, item), appraise(viewer, item) ?? ""]),
  ]);
}

function notesOn(viewer: Thing, item: Thing): TextPiece[] {
  const { closed, locked } = item.find(Lockable)?.state ?? {};
  const count = closed || locked ? 0 : visibleTo(viewer, contentsInReach(item)).length;
  return [
    ...(seesAsItIs(viewer, item) ? conditionsOf(item) : []),
    ...(isWorn(item) ? [says.worn()] : []),
    ...(locked ? [says.locked()] : closed ? [says.closed()] : []),
    ...(count > 0 ? [says.holds({ count })] : []),
  ];
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME).join("")}…` : name;
}
