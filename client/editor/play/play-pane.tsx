import type { JSX } from "preact";

/** The builder's own game. */
export function PlayPane(): JSX.Element {
  return <div />;
}
