import type { JSX } from "preact";

/** Takes the builder's character to a room. */
export function GoHere(_props: { room: string }): JSX.Element {
  return <div />;
}
