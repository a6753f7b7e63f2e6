import type { JSX } from "preact";

/** A definition as a world file would have it. */
export function YamlView(_props: { definition: string }): JSX.Element {
  return <div />;
}
