import type { Definitions } from "../../engine/compiler/definitions.ts";
import { differingKeys, meaningsOfStored, meaningsOfWritten, type Types } from "./meaning.ts";

/**
 * The keys of the definitions that someone has changed, added or removed in the files since the
 * server applied them, which an export would undo. One that an earlier export wrote is no such change.
 */
export function unappliedKeys(
  types: Types,
  written: Definitions,
  stored: { readonly files: Definitions; readonly authored: Definitions },
): string[] {
  const meanings = meaningsOfWritten(types, written);
  const toChange = new Set(differingKeys(meanings, meaningsOfStored(types, stored.authored)));
  return differingKeys(meanings, meaningsOfStored(types, stored.files)).filter((key) =>
    toChange.has(key),
  );
}
