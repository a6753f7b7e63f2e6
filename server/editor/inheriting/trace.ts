import equal from "fast-deep-equal";
import type { Inherited } from "../../../shared/editor/inheriting.ts";
import { isJsonObject, type Json, type JsonObject, valueAt } from "../../engine/core/json.ts";
import { configOf, type Layer } from "./layers.ts";

/** What one layer says of the value in question. */
interface Word {
  readonly source: Pick<Inherited, "from" | "isEditable">;
  readonly value: Json | undefined;
}

/** The engine merges the layers. This only looks for the last of them that gave each value. */
export function trace(layers: readonly Layer[], isEditable: (key: string) => boolean): Inherited {
  const words = layers.map((layer) => ({
    source: { from: layer.from, isEditable: isEditable(layer.from) || undefined },
    value: asWritten([layer]),
  }));
  return treeOf(asWritten(layers), words, []);
}

function asWritten(layers: readonly Layer[]): JsonObject {
  const { colouring: _, flags, ...config } = configOf(layers);
  const written = Object.entries(flags).map(([name, value]) =>
    value === true ? name : `${name}=${value}`,
  );
  const fields = Object.entries({ ...config, flags: written }).filter(
    ([, value]) => !isEmpty(value),
  );
  return JSON.parse(JSON.stringify(Object.fromEntries(fields)));
}

function isEmpty(value: unknown): boolean {
  return typeof value === "object" && Object.keys(value ?? {}).length === 0;
}

function treeOf(value: Json, all: readonly Word[], path: readonly string[]): Inherited {
  const words = all.filter((word) => word.value !== undefined);
  const whole = { value, ...words.at(-1)?.source };
  if (!isMerged(path)) return whole;
  if (Array.isArray(value)) {
    const items = value.map((item: Json) => {
      const gives = (word: Word): boolean => [word.value].flat().some((each) => equal(each, item));
      return { value: item, ...words.findLast(gives)?.source };
    });
    return { ...whole, inner: Object.fromEntries(items.entries()) };
  }
  if (!isJsonObject(value)) return whole;
  const inner = Object.entries(value).map(([field, each = null]) => {
    const said = words.map((word) => ({ ...word, value: valueAt(word.value, [field]) }));
    return [field, treeOf(each, said, [...path, field])];
  });
  return { ...whole, inner: Object.fromEntries(inner) };
}

/** Keywords and each field of a behavior are replaced whole. A part is merged as its Thing is. */
function isMerged(path: readonly string[]): boolean {
  const [field] = path;
  if (field === "parts") return isMerged(path.slice(2));
  return field !== "keywords" && path.length <= (field === "behaviors" ? 2 : 1);
}
