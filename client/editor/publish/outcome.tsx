import type { JSX } from "preact";
import type { Attempt } from "../ui/use-attempt.ts";

/** It is always there, so that a screen reader hears what comes into it. */
export function Outcome({ of: { failure, message } }: { of: Attempt }): JSX.Element {
  return (
    <p class="publish-outcome" aria-live="polite" data-tone={failure ? "bad" : "good"}>
      {failure ?? message}
    </p>
  );
}
