import { useState } from "preact/hooks";
import type { Schema } from "../../../../shared/editor/schema.ts";
import type { Json } from "../../../../shared/editor/values.ts";

/** What ties a control to its label, its hint and its problems. */
export interface Wiring {
  readonly id: string;
  readonly "aria-describedby": string | undefined;
  readonly "aria-invalid": true | undefined;
  readonly "aria-required": true | undefined;
}

/** Of a control that holds one value. */
export interface InputProps {
  readonly wiring: Wiring;
  readonly schema: Schema;
  readonly value: Json | undefined;
  /** What holds while it is empty. */
  readonly fallback: Json | undefined;
  onChange(value: Json | undefined): void;
}

/** The text of a value as it was typed, such as "1." for 1, for as long as it means that value. */
export function useTyped(
  value: Json | undefined,
  otherwise: string,
): [text: string, remember: (text: string, meaning: Json | undefined) => void] {
  const [typed, setTyped] = useState<{ text: string; meaning: Json | undefined }>();
  const text = typed && typed.meaning === value ? typed.text : otherwise;
  return [text, (text, meaning) => setTyped({ text, meaning })];
}
