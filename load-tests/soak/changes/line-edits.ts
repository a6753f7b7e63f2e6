import equal from "fast-deep-equal";
import type { Dice } from "../simulation/dice.ts";
import {
  areaOf,
  at,
  HOLDERS,
  holderOf,
  isPresent,
  type Line,
  type Model,
  nameOf,
  type Place,
  TOWN,
  writtenLines,
} from "./model.ts";
import type { Names } from "./names.ts";

/** A model that is being edited. */
export interface Draft {
  readonly model: Model;
  readonly dice: Dice;
  readonly names: Names;
}

/** Changes the draft. @returns what it did it to, or undefined if it found nothing to do. */
export type Edit = (draft: Draft) => string | undefined;

/** An edit of one line, which returns false if it does not apply. */
function ofLine(edit: (line: Line, draft: Draft) => unknown): Edit {
  return (draft) => {
    const line = draft.dice.pick(writtenLines(draft.model));
    const before = line && nameOf(draft.model, line);
    return line && edit(line, draft) !== false ? `${before}: ${JSON.stringify(line)}` : undefined;
  };
}

export const addLine: Edit = (draft) => {
  const { model, dice } = draft;
  const area = dice.between(0, model.areas.length - 1);
  const [kind, place] = [kindFor(draft, area), placeIn(draft, area)];
  if (kind === undefined || !place || !fits(model, kind, place)) return undefined;
  const line = newLine(draft, kind, place);
  model.lines.splice(dice.between(0, model.lines.length), 0, line);
  return JSON.stringify(line);
};

export const LINE_EDITS: Readonly<Record<string, Edit>> = {
  "add a line": addLine,
  "reword a line": ofLine(reword),
  "reword a line and add its like above": ofLine((line, draft) => {
    const { lines } = draft.model;
    if (line.name === undefined) return false;
    reword(line, draft);
    return lines.splice(lines.indexOf(line), 0, newLine(draft, line.kind, line.place, true));
  }),
  "replace a line": ofLine((line, draft) => {
    const kind = draft.dice.chance(50) ? line.kind : kindFor(draft, areaOf(draft.model, line));
    if (line.name === undefined || kind === undefined || !fits(draft.model, kind, line.place))
      return false;
    line.isAway = true;
    return draft.model.lines.push(newLine(draft, kind, line.place, true));
  }),
  "remove a line": ofLine((line) => Object.assign(line, { isAway: true })),
  "return a line": ({ model, dice }) => {
    const line = dice.pick(model.lines.filter(({ isAway }) => isAway));
    if (line) line.isAway = false;
    return line && JSON.stringify(line);
  },
  "reorder lines": ofLine((line, { model, dice }) => {
    model.lines = model.lines.filter((other) => other !== line);
    model.lines.splice(dice.between(0, model.lines.length), 0, line);
  }),
  "move or nest a line": ofLine((line, draft) => {
    const { model } = draft;
    const place = placeIn(draft, areaOf(model, line));
    if (!place || !fits(model, line.kind, place)) return false;
    const moved = { ...line, place };
    for (let holder = holderOf(model, moved); holder; holder = holderOf(model, holder))
      if (holder === line) return false;
    return Object.assign(line, { place });
  }),
  "change a count": ofLine((line, { model, dice }) => {
    if (HOLDERS.includes(at(model.kinds, line.kind).sort)) return false;
    return Object.assign(line, { count: dice.between(1, 3) });
  }),
  "give a line an id": ofLine(
    (line, { names }) => line.id === undefined && Object.assign(line, { id: names.word("id") }),
  ),
  "set a line's charges": ofLine(
    (line, { model, dice }) =>
      at(model.kinds, line.kind).sort === "wand" &&
      Object.assign(line, { charges: dice.between(2, 12) }),
  ),
};

/**
 * Could a reader of the files tell which line is which? One with no `id` must show only one of: a new
 * name, a new place, or a return. Nor may it take the place of another of its kind if either has no name, since
 * that reads as a naming. `written` has each line as the files last had them.
 */
export function isTraceable(
  before: Model,
  after: Model,
  written: ReadonlyMap<number, Line>,
): boolean {
  const present = new Set(writtenLines(before).map(({ mark }) => mark));
  const staying = new Set(writtenLines(after).map(({ mark }) => mark));
  const leaving = writtenLines(before).filter(({ mark }) => !staying.has(mark));
  const readsAsNaming = (line: Line): boolean =>
    !present.has(line.mark) &&
    line.id === undefined &&
    leaving.some(
      ({ kind, place, name }) =>
        kind === line.kind && equal(place, line.place) && !(name && line.name),
    );
  return writtenLines(after).every((line) => {
    if (readsAsNaming(line)) return false;
    const old = written.get(line.mark);
    if (!old || (line.id !== undefined && line.id === old.id)) return true;
    const isReworded = line.name !== old.name;
    if (!present.has(line.mark)) return !isReworded;
    const hasMoved = !equal(line.place, old.place);
    return !isReworded || (!hasMoved && line.id === old.id);
  });
}

function reword(line: Line, { model, dice, names }: Draft): void {
  const noun = dice.chance(60) ? nameOf(model, line).split(" ").at(-1) : names.word("noun");
  line.name = names.give(`a ${names.word("hued")} ${noun}`, line.mark);
}

function newLine({ model, dice, names }: Draft, kind: number, place: Place, isNamed = false): Line {
  const { name: plain, sort } = at(model.kinds, kind);
  const mark = names.mark();
  const isPlain = !isNamed && names.markOf(plain) === undefined;
  const name = names.give(isPlain ? plain : `a ${names.word(sort)}`, mark);
  return {
    ...{ mark, kind, place },
    name: isPlain ? undefined : name,
    id: dice.chance(25) ? names.word("id") : undefined,
    count: HOLDERS.includes(sort) || dice.chance(75) ? 1 : dice.between(2, 3),
  };
}

function kindFor({ model, dice }: Draft, area: number): number | undefined {
  const usable = [...model.kinds.entries()].filter(
    ([, kind]) => [TOWN, area].includes(kind.area) && isPresent(model, kind),
  );
  return dice.pick(usable)?.[0];
}

function placeIn({ model, dice }: Draft, area: number): Place | undefined {
  const rooms = model.rooms.flatMap((each, room) =>
    each.area === area && isPresent(model, each) ? { room } : [],
  );
  const holders = writtenLines(model)
    .filter((line) => areaOf(model, line) === area)
    .filter((line) => HOLDERS.includes(at(model.kinds, line.kind).sort))
    .map(({ mark }) => ({ holder: mark }));
  return dice.pick<Place>(dice.chance(40) ? holders : rooms);
}

function fits(model: Model, kind: number, place: Place): boolean {
  return "room" in place || !["chest", "wanderer"].includes(at(model.kinds, kind).sort);
}
