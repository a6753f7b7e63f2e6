import { batch } from "@preact/signals";
import equal from "fast-deep-equal";
import type { Conflict } from "../../../shared/editor/saving.ts";
import type { Json, Path, Value } from "../../../shared/editor/values.ts";
import type { Editor } from "../state/editor.ts";
import { unusedKey } from "../state/new-definitions.ts";
import type { SetAside } from "../state/unsaved-work.ts";
import { parseKey } from "../values/keys.ts";
import { isMap, valueAt, withValueAt } from "../values/paths.ts";
import { anonymous, withSerials } from "../values/placements.ts";

export type Resolution = "theirs" | "mine" | "both";

type Desk = Pick<Editor, "api" | "unsaved" | "saver">;

/** The conflicts of a definition, each with the builder's side as it is typed by now. */
export function conflictsOf({ unsaved, saver }: Desk, key: string): Conflict[] {
  const work = unsaved.of(key);
  const conflicts = (work && saver.verdicts.value[key]?.conflicts) ?? [];
  return conflicts
    .filter(({ path }, index) => index === conflicts.findIndex((each) => equal(each.path, path)))
    .map((each) =>
      reaches(work?.before, each.path) ? { ...each, mine: valueAt(work?.after, each.path) } : each,
    );
}

/**
 * Settles one conflict, by making the version of theirs that was shown the one that the work starts from.
 * All other typing stays, and a third change is a new conflict. With the last one settled, the check moves
 * the whole work onto what is saved now.
 */
export function resolve(
  desk: Desk,
  key: string,
  conflict: Conflict,
  choice: Resolution,
): Promise<void> {
  const { unsaved, saver } = desk;
  const [work, verdict] = [unsaved.of(key), saver.verdicts.peek()[key]];
  const { path, theirs } = conflict;
  const { mine } = conflictsOf(desk, key).find((each) => equal(each.path, path)) ?? conflict;
  const others = verdict?.conflicts.filter((each) => !equal(each.path, path)) ?? [];
  if (!work || !verdict || others.length === verdict.conflicts.length) return Promise.resolve();

  // The work may know a placement only by the serial that the page gave it.
  const isAstray = !reaches(work.before, path) && others.length === 0;
  const start = isAstray ? { before: verdict.current, after: verdict.merged } : work;
  const kept = theirs === undefined ? madeAnew(key, path, mine) : mine;
  const chosen = { theirs, mine: kept, both: joined(path, theirs, mine) }[choice];
  const after = put(start.after, path, chosen);
  batch(() => {
    if (choice === "theirs") putAside(desk, key, { path, mine: kept });
    unsaved.set(
      key,
      after && { before: put(start.before, path, theirs), after: asStored(key, after) },
    );
    saver.judge(key, { ...verdict, conflicts: others });
  });
  return saver.check(key);
}

/** Moves something new, whose key another has taken, to a free key. @returns that key. @throws CallError */
export async function moveToFreeKey({ api, unsaved }: Desk, key: string): Promise<string> {
  const free = await unusedKey({ api, unsaved }, parseKey(key));
  const work = unsaved.of(key);
  batch(() => {
    unsaved.set(free, work);
    unsaved.set(key, undefined);
  });
  return free;
}

/** Puts a version that was set aside into the unsaved work. False if what it was part of has gone. */
export function takeMineBack(
  desk: Desk,
  key: string,
  version: SetAside,
  saved: Value | undefined,
): boolean {
  const { unsaved } = desk;
  const { path, mine } = version;
  const work = unsaved.of(key) ?? { before: saved, after: saved };
  if (path.length > 0 && !(work.after && reaches(work.after, path))) return false;
  const [typed, after] = [valueAt(work.after, path), put(work.after, path, mine)];
  batch(() => {
    unsaved.set(key, after && { ...work, after: asStored(key, after) });
    forget(desk, key, version);
    // What it replaces may be unsaved too.
    if (!equal(typed, mine) && !equal(typed, valueAt(work.before, path)))
      putAside(desk, key, { path, mine: typed });
  });
  return true;
}

export function forget({ unsaved }: Desk, key: string, version: SetAside): void {
  unsaved.putAside(key, unsaved.setAside.peek()[key]?.filter((each) => each !== version) ?? []);
}

function putAside({ unsaved }: Desk, key: string, version: SetAside): void {
  unsaved.putAside(key, [...(unsaved.setAside.peek()[key] ?? []), version]);
}

/** Whether a value has each placement that a path leads through. */
function reaches(root: Value | undefined, path: Path): boolean {
  const last = path.slice(0, -1).findLastIndex((step) => String(step).startsWith("#"));
  return last < 0 || valueAt(root, path.slice(0, last + 1)) !== undefined;
}

function put(root: Value | undefined, path: Path, value: Json | undefined): Value | undefined {
  if (path.length === 0) return value as Value | undefined;
  return root && reaches(root, path) ? withValueAt(root, path, value) : root;
}

function asStored(key: string, value: Value): Value {
  return key.startsWith("room:") ? withSerials(value) : value;
}

/** A definition or a placement that was removed comes back as a new one, without what named the old. */
function madeAnew(key: string, path: Path, value: Json | undefined): Json | undefined {
  const isWhole = path.length === 0 || String(path.at(-1)).startsWith("#");
  if (!isWhole || !isMap(value)) return value;
  const { was: _was, ...fields } = value;
  return key.startsWith("room:") ? anonymous(fields) : fields;
}

function joined(path: Path, ...texts: (Json | undefined)[]): string {
  const isLong = path.at(-1) === "description" || texts.some((text) => /\n/.test(String(text)));
  return texts.join(isLong ? "\n\n" : " ");
}
