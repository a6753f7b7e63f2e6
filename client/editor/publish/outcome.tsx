import type { JSX } from "preact";
import type { Action } from "./use-action.ts";

/** It is always there, so that a screen reader hears what comes into it. */
export function Outcome({ of: { outcome } }: { of: Action }): JSX.Element {
  return (
    <p class="publish-outcome" aria-live="polite" data-tone={outcome?.isFailure ? "bad" : "good"}>
      {outcome?.message}
    </p>
  );
}
