import { inspect } from "node:util";
import { Refusal } from "../../engine/core/refusal.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { WriterReplacedError } from "../../engine/core/store.ts";

const DISK_FAULTS = ["ENOSPC", "EDQUOT", "EFBIG", "EIO"];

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
  // A write or a sync on an open file does not say which it was.
  if ("syscall" in error && "code" in error && DISK_FAULTS.includes(String(error.code)))
    return `The disk refused a write (${error.message}). Check its free space and its health.`;
  return error.stack ?? error.message;
}
