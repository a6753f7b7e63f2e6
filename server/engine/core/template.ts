import type { BehaviorType } from "./behavior-type.ts";
import { type Json, type JsonObject, ownValue } from "./json.ts";

/** A named group of a Thing's values, such as its flags or its attributes. */
export interface ValueGroup<Value extends Json> {
  readonly name: string;
  /** Never set: it only carries the type. */
  readonly value?: Value;
}

export type Values = Readonly<Record<string, JsonObject | undefined>>;

/** Everything that a Thing is until something changes it. Many Things share one template. */
export interface Template {
  readonly kind: string;
  /** The kind, its ancestors and their traits. Empty if the running game does not know the kind. */
  readonly lineage: ReadonlySet<string>;
  readonly values: Values;
  readonly behaviors: readonly { readonly type: BehaviorType; readonly state: JsonObject }[];
  readonly parts: Readonly<Record<string, Template>>;
  /** The paths of its parts, to any depth, that have behaviors or bindings. Absent if none has. */
  readonly liveParts?: readonly string[];
  /** What each new Thing of this template is made holding. */
  readonly contents: readonly { readonly kind: string; readonly count?: number }[];
}

export const Wording: ValueGroup<string> = { name: "wording" };

/** Where a Thing has been, and in whose hands. It changes nothing of what the Thing is. */
export const Custody: ValueGroup<Json> = { name: "custody" };

export const Tags: ValueGroup<true> = { name: "tags" };

/** By path, the own values of each part that has been changed. */
export const ChangedParts: ValueGroup<JsonObject> = { name: "parts" };

/** That of the part at a path such as "left-arm/hand". */
export function templateAt(whole: Pick<Template, "parts">, path: string): Template | undefined {
  const [key = "", ...rest] = path.split("/");
  const part = ownValue(whole.parts, key);
  return part && rest.length > 0 ? templateAt(part, rest.join("/")) : part;
}
