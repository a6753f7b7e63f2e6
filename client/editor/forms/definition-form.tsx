import type { JSX } from "preact";

/** The form of a whole definition, made from the game's schema. */
export function DefinitionForm(_props: { definition: string }): JSX.Element {
  return <div />;
}
