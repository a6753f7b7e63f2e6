export interface Choice {
  readonly name: string;
  readonly summary?: string;
}

/** Those that have every word of the query, the best first. With `whenNew`, the query is a choice too. */
export function matching(choices: readonly Choice[], query: string, whenNew?: string): Choice[] {
  const words = plain(query).split(" ");
  const rank = ({ name }: Choice): number => {
    const place = plain(name).indexOf(plain(query));
    if (plain(name) === plain(query)) return 0;
    return place === 0 ? 1 : place > 0 ? 2 : 3;
  };
  const found = choices
    .filter(({ name, summary = "" }) => words.every((w) => plain(`${name} ${summary}`).includes(w)))
    .sort((one, other) => rank(one) - rank(other));
  const name = query.trim().replace(/\s+/g, "-");
  const isNew = whenNew !== undefined && name !== "" && !found.some((each) => each.name === name);
  return isNew ? [...found, { name, summary: whenNew }] : found;
}

/** By name, with a module's own, such as `rpg.train`, after the others. */
export function inOrder(choices: readonly Choice[]): Choice[] {
  const isOwn = ({ name }: Choice): number => Number(name.includes("."));
  return choices.toSorted((a, b) => isOwn(a) - isOwn(b) || a.name.localeCompare(b.name));
}

function plain(text: string): string {
  return text
    .toLowerCase()
    .replace(/[\s_.-]+/g, " ")
    .trim();
}
