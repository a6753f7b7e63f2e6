const CLAIM = "@claim";

/** @internal Is a word `@claim` with one slip of the fingers, or cut short? A token follows that all the same. */
export function isMistypedClaim(word: string): boolean {
  if (word.length > 2 && CLAIM.startsWith(word)) return true;
  const same = [...CLAIM].findIndex((letter, index) => word[index] !== letter);
  if (same < 0) return word.length === CLAIM.length + 1;
  const [typed, meant] = [word.slice(same), CLAIM.slice(same)];
  const swapped = meant.slice(1, 2) + meant.slice(0, 1) + meant.slice(2);
  return (
    [meant, meant.slice(1)].includes(typed.slice(1)) || [meant.slice(1), swapped].includes(typed)
  );
}
