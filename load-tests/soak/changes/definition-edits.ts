import type { Draft, Edit } from "./line-edits.ts";
import { at, type Definition, HOLDERS, isPresent, type Model } from "./model.ts";

type Candidates = (model: Model) => Definition[];

const areas: Candidates = (model) => model.areas.filter(({ isAway }) => !isAway);
const rooms = (model: Model): Model["rooms"] => model.rooms.filter((it) => isPresent(model, it));
const kinds = (model: Model): Model["kinds"] => model.kinds.filter((it) => isPresent(model, it));
const everything: Candidates = (model) => [...areas(model), ...rooms(model), ...kinds(model)];

function ofOne<Entry extends Definition>(
  candidates: (model: Model) => Entry[],
  edit: (entry: Entry, draft: Draft) => unknown,
): Edit {
  return (draft) => {
    const entry = draft.dice.pick(candidates(draft.model));
    if (entry) edit(entry, draft);
    return entry && JSON.stringify(entry);
  };
}

function remove(entry: Definition): void {
  entry.isAway = true;
}

function rename(entry: Definition, { names }: Draft): void {
  [entry.key, entry.was] = [names.word("key"), entry.key];
}

function renameBack(entry: Definition): void {
  [entry.key, entry.was] = [entry.was ?? entry.key, undefined];
}

const renamed = (entries: Definition[]): Definition[] => entries.filter(({ was }) => was);

export const DEFINITION_EDITS: Readonly<Record<string, Edit>> = {
  // Each area keeps its first room, and the town stays, since it has the start.
  "remove a room": ofOne(
    (model) =>
      rooms(model).filter((room) => room !== model.rooms.find(({ area }) => area === room.area)),
    remove,
  ),
  "remove a kind": ofOne(kinds, remove),
  "remove a file": ofOne((model) => areas(model).slice(1), remove),
  "rename an area": ofOne(areas, rename),
  "rename a room": ofOne(rooms, rename),
  "rename a kind": ofOne(kinds, rename),
  "take a rename back": ofOne((model) => renamed(everything(model)), renameBack),
  "drop a was": ofOne(
    (model) => renamed(everything(model)),
    (entry) => delete entry.was,
  ),
  "change a room": ofOne(rooms, (room, { dice, names }) => {
    room.description = `It smells of ${names.word("herb")}.`;
    room.door = dice.pick(["open", "locked", undefined] as const);
  }),
  "change a kind": ofOne(kinds, (kind, { dice }) => {
    kind.strength = dice.between(4, 12);
    if (HOLDERS.includes(kind.sort)) kind.isSolid = !kind.isSolid && dice.chance(50);
  }),
};

export const returnDefinition: Edit = ofOne(
  (model) => [...model.areas, ...model.rooms, ...model.kinds].filter(({ isAway }) => isAway),
  (entry) => delete entry.isAway,
);

export const DEPLOYS: Readonly<Record<string, Edit>> = {
  "rename the behavior": ofOne(({ code }) => [code], rename),
  "take the behavior's rename back": ofOne(({ code }) => renamed([code]), renameBack),
  "upgrade the behavior": ofOne(
    ({ code }) => [code],
    (code) => ++code.version,
  ),
};

/** Two renames in one save would leave a `was` that no server has seen. `renameWithoutWas` tries that. */
export function areRenamesTraceable(before: Model, after: Model): boolean {
  const all = ({ areas, rooms, kinds, code }: Model): Definition[] => [
    ...areas,
    ...rooms,
    ...kinds,
    code,
  ];
  return all(after).every(({ key, was }, index) => {
    const old = at(all(before), index);
    return [key, was].includes(old.key) || key === old.was;
  });
}

/** Renames something in both models, and says so with `was` only in the second. */
export function renameWithoutWas(careless: Draft, mended: Model): string {
  const index = careless.dice.between(0, everything(mended).length - 1);
  const [entry, twin] = [careless.model, mended].map((model) => everything(model)[index]);
  if (!entry || !twin) throw new Error("The two models differ.");
  rename(twin, careless);
  [entry.key, entry.was] = [twin.key, undefined];
  return JSON.stringify(twin);
}
