import { inspect } from "node:util";
import { Refusal } from "../engine/core/refusal.ts";
import { SetupError } from "../engine/core/setup-error.ts";
import { WriterReplacedError } from "../engine/core/store.ts";

/** A mistake is a sentence with its cure. Only a bug, ours or a game's, gets a stack. */
export function describeFailure(error: unknown): string {
  if (
    error instanceof SetupError ||
    error instanceof Refusal ||
    error instanceof WriterReplacedError
  )
    return error.message;
  if (!(error instanceof Error)) return inspect(error);
  if ("syscall" in error && "path" in error) {
    return `Cannot use ${error.path} (${error.message}). Check the path, its permissions and the free space.`;
  }
  return error.stack ?? error.message;
}
