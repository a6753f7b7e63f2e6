import type { JSX } from "preact";
import type { OpenArea } from "../state/open-area.ts";

/** The area's rooms and exits, a level at a time. */
export function AreaMap(_props: { area: OpenArea }): JSX.Element {
  return <div />;
}
