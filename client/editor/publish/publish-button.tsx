import type { JSX } from "preact";
import type { OpenArea } from "../state/open-area.ts";

/** Counts the area's problems, and leads to publishing it. */
export function PublishButton(_props: { area: OpenArea }): JSX.Element {
  return <div />;
}
