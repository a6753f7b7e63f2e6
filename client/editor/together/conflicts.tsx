import type { JSX } from "preact";

/** Shows both versions of what someone else has changed too. */
export function Conflicts(_props: { definition: string }): JSX.Element {
  return <div />;
}
