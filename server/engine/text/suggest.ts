import { distance } from "fastest-levenshtein";
import { listOf } from "../words/english.ts";

const MAX_LISTED = 12;

/** The candidate that was most likely meant, if any is close. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.toLowerCase();
  let best: string | undefined;
  let bestDistance = typed.length < 5 ? 2 : 3;
  for (const candidate of candidates) {
    const plain = candidate.toLowerCase();
    if (Math.abs(plain.length - typed.length) > 2) continue;
    const edits = distance(typed, plain);
    // Two swapped letters are two edits, but the likeliest slip of all.
    const cost = edits === 2 && sorted(typed) === sorted(plain) ? 0.9 : edits;
    if (cost < bestDistance) [best, bestDistance] = [candidate, cost];
  }
  return best;
}

/** The cure for an unknown name: the near one, or else the choices. */
export function didYouMean(word: string, candidates: readonly string[]): string {
  const near = nearest(word, candidates);
  if (near) return `Did you mean "${near}"?`;
  if (candidates.length === 0) return "Nothing goes here.";
  const shown =
    candidates.length > MAX_LISTED ? [...candidates.slice(0, MAX_LISTED), "…"] : candidates;
  return `Use ${listOf(shown, "or")}.`;
}

function sorted(word: string): string {
  return [...word].sort().join("");
}
