import type { Json, Path, Value } from "../../../shared/editor/values.ts";

type Step = Path[number];

export function isMap(value: unknown): value is Value {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function valueAt(root: Json | undefined, path: Path): Json | undefined {
  return path.reduce(childOf, root);
}

/** A copy with one value replaced, or with `undefined` removed. */
export function withValueAt(root: Value, path: Path, value: Json | undefined): Value {
  return replaced(root, path, value) as Value;
}

/** With an index in place of each `#SERIAL`. */
export function byIndex(root: Json | undefined, path: Path): Path {
  return path.map((step, depth) => {
    const holder = valueAt(root, path.slice(0, depth));
    return Array.isArray(holder) ? indexIn(holder, step) : step;
  });
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((step, depth) => String(step) === String(path[depth]));
}

function childOf(holder: Json | undefined, step: Step): Json | undefined {
  if (Array.isArray(holder)) return holder[indexIn(holder, step)];
  return isMap(holder) && Object.hasOwn(holder, step) ? holder[step] : undefined;
}

/** A placement that is not there would go at the end. */
function indexIn(list: readonly Json[], step: Step): number {
  if (!String(step).startsWith("#")) return Number(step);
  const index = list.findIndex((each) => isMap(each) && `#${each.serial}` === step);
  return index < 0 ? list.length : index;
}

function replaced(
  holder: Json | undefined,
  [step, ...rest]: Path,
  value: Json | undefined,
): Json | undefined {
  if (step === undefined) return value;
  const old = childOf(holder, step);
  if (old === undefined && value === undefined) return holder;
  const inner = replaced(old, rest, value);
  if (Array.isArray(holder) || typeof step === "number" || (!holder && step.startsWith("#"))) {
    const list: Json[] = Array.isArray(holder) ? holder : [];
    return list.toSpliced(indexIn(list, step), 1, ...(inner === undefined ? [] : [inner]));
  }
  const entries = Object.entries({ ...(isMap(holder) && holder), [step]: inner });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}
