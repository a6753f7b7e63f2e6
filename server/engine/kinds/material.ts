import { Part } from "../core/part.ts";
import type { Thing } from "../core/thing.ts";
import { MaterialState } from "./value-groups.ts";

/** The name of what it is made of. A part with no material of its own has that of its whole. */
export function materialOf(subject: Thing | Part): string | undefined {
  const name = subject.read(MaterialState, "name");
  if (name !== undefined) return String(name);
  return subject instanceof Part ? materialOf(subject.whole) : undefined;
}
