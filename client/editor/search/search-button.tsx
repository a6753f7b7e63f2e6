import type { JSX } from "preact";

/** Opens the search of the whole world. */
export function SearchButton(): JSX.Element {
  return <div />;
}
