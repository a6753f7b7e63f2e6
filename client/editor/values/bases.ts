import type { Json, Path, Value } from "../../../shared/editor/values.ts";
import { isMap, valueAt } from "./paths.ts";

const BASES = ["is", "kind", "traits", "material"];

/** A definition cut down to what settles the inheritance at a path, and that path in what is left. */
export function basesAlong(root: Json | undefined, path: Path): { value: Value; path: Path } {
  const cut = (holder: Json | undefined, [step, ...rest]: Path): Json => {
    const inner = step === undefined ? undefined : cut(valueAt(holder, [step]), rest);
    if (inner !== undefined && Array.isArray(holder)) return [inner];
    if (!isMap(holder) && step === undefined) return holder ?? {};
    const bases = Object.fromEntries(BASES.map((field) => [field, valueAt(holder, [field])]));
    return step === undefined ? bases : { ...bases, [step]: inner };
  };
  const steps = path.map((step, depth) =>
    Array.isArray(valueAt(root, path.slice(0, depth))) ? 0 : step,
  );
  return { value: cut(isMap(root) ? root : {}, path) as Value, path: steps };
}
