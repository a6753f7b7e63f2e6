import { Part } from "../core/part.ts";
import type { Thing } from "../core/thing.ts";

export { Part, partAt } from "../core/part.ts";

/** The direct parts of a Thing or of another part. */
export function partsOf(whole: Thing | Part): Part[] {
  return Object.entries(whole.template.parts).map(
    ([key, template]) => new Part(whole, key, template),
  );
}

/** Its parts and theirs, the outermost first. */
export function allPartsOf(whole: Thing | Part): Part[] {
  const parts = partsOf(whole);
  for (const part of parts) parts.push(...partsOf(part));
  return parts;
}
