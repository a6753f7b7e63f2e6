import type { JSX } from "preact";
import { type Arrangement, Entries } from "./entries.tsx";
import { Field } from "./field.tsx";
import type { FieldProps } from "./field-props.ts";

/** The fields of an object, with no label around them. With the last of them emptied, it gives `{}`. */
export function Fields(props: FieldProps & Arrangement): JSX.Element {
  return <Entries {...props} Field={Field} />;
}
