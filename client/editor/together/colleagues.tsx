import type { JSX } from "preact";

/** The others who have this area open. */
export function Colleagues(): JSX.Element {
  return <div />;
}
