/** "Max weight" for `maxWeight`. */
export function inWords(field: string): string {
  const words = field.replace(/(?<=\p{Ll})\p{Lu}/gu, (first) => ` ${first.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1).replaceAll("_", " ");
}
