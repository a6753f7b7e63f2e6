import { isJsonObject, type Json, type JsonObject, valueAt } from "../core/json.ts";
import type { Path } from "./conform.ts";

/** A copy with one value replaced, or with `undefined` removed. A field that this empties goes too. */
export function withValueAt(root: JsonObject, path: Path, value: Json | undefined): JsonObject {
  const changed = replaced(root, path, value) as JsonObject;
  const field = valueAt(changed, path.slice(0, 1));
  const isEmpty = typeof field === "object" && Object.keys(field ?? {}).length === 0;
  return isEmpty ? (replaced(changed, path.slice(0, 1), undefined) as JsonObject) : changed;
}

function replaced(
  holder: Json | undefined,
  [step, ...rest]: Path,
  value: Json | undefined,
): Json | undefined {
  if (step === undefined) return value;
  const old = valueAt(holder, [step]);
  if (old === undefined && value === undefined) return holder;
  const inner = replaced(old, rest, value);
  if (Array.isArray(holder) && typeof step === "number")
    return inner === undefined ? holder.toSpliced(step, 1) : holder.with(step, inner);
  const entries = Object.entries({ ...(isJsonObject(holder) && holder), [step]: inner });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}
