import { partKey } from "../../engine/core/part.ts";
import type { PartSpec } from "../../engine/kinds/specs.ts";
import { defineSentences, type SentenceGroup } from "../../engine/words/sentences.ts";

/** A key for each name, and for each whole label, since "left" may have to agree with "hand". */
export function partNames(anatomies: readonly PartSpec["parts"][]): SentenceGroup {
  const labels = anatomies.flatMap((parts) => labelsIn(parts, []));
  return defineSentences(
    "part",
    Object.fromEntries(labels.map((label) => [partKey(label), label])),
  );
}

function labelsIn(parts: PartSpec["parts"] = {}, above: readonly string[]): string[] {
  return Object.entries(parts).flatMap(([key, part]) => {
    if (!part) return [];
    const name = part.name ?? key.replaceAll("-", " ");
    const tags = [...above, ...(part.tags ?? [])];
    return [name, [...tags, name].join(" "), ...labelsIn(part.parts, tags)];
  });
}
