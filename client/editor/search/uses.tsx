import type { JSX } from "preact";

/** Lists what names a definition, each as a link. */
export function Uses(_props: { definition: string }): JSX.Element {
  return <div />;
}
