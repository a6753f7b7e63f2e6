import { stringify } from "yaml";
import type { Json, Path } from "../../../shared/editor/values.ts";
import type { Editor } from "../state/editor.ts";
import { parseKey } from "../values/keys.ts";
import { valueAt } from "../values/paths.ts";

/** Such as `exits › north › door`. A placement goes by its name, which any of the versions may have. */
export function placeOf(editor: Editor, key: string, path: Path): string {
  if (path.length === 0) return `the whole ${parseKey(key).type}`;
  const work = editor.unsaved.of(key);
  const versions = [work?.after, editor.saved(key), work?.before];
  const steps = path.map((step, depth) => {
    if (!String(step).startsWith("#")) return step;
    const names = ["name", "kind"].flatMap((field) =>
      versions.map((version) => valueAt(version, [...path.slice(0, depth + 1), field])),
    );
    return names.find((name) => typeof name === "string") ?? "a thing";
  });
  return steps.join(" › ");
}

/** Text as it is, and anything else as a world file would have it. */
export function quoted(value: Json | undefined): string {
  if (value === undefined || typeof value === "string") return value ?? "";
  const withoutSerials = (field: unknown, inner: unknown): unknown =>
    field === "serial" ? undefined : inner;
  return stringify(value, withoutSerials, { lineWidth: 0 }).trimEnd();
}

export function namesInWords(names: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(names);
}
