import { defineService } from "../../engine/core/service.ts";

/** One run of a script. All that passes between it and the world is JSON text. */
export interface Run {
  readonly code: string;
  /** A step is one call or one round of a loop in the interpreter's own code, so built-ins count too. */
  readonly steps: number;
  /** What `Date` goes by. */
  readonly now: number;
  /** Answers what the script asks of the world. What it throws passes through the script, which cannot catch it. */
  readonly answer: (request: string) => string;
}

export type Limit = "steps" | "memory" | "depth" | "nesting";

export interface Ending {
  readonly steps: number;
  /** What the script returned, if that was true or false. */
  readonly result?: boolean;
  /** Why it did not reach its end. */
  readonly failure?: { readonly line?: number } & (
    | { readonly limit: Limit }
    | { readonly message: string }
    | { readonly thrown: unknown }
  );
}

/** How many scripts can run inside one another. */
export const MOST_NESTED = 8;

/** Runs a script in a context of its own. The host provides it, since it has files to load. @throws NotLoaded */
export const Sandbox = defineService<(run: Run) => Ending>(() => {
  throw new Error("Only a running game can run scripts.");
});

/** A script has asked for something that it cannot have. Its builder reads the message. */
export class ScriptFault extends Error {}

export function fault(message: string): never {
  throw new ScriptFault(message);
}
