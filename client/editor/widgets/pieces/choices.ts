import type { Offer } from "../../ui/chooser.tsx";

/** Offers what is typed as a name, which has no spaces. */
export function asName(summary: string): (typed: string) => Offer {
  return (typed) => ({ name: typed.replace(/\s+/g, "-"), summary });
}

/** By name, with a module's own, such as `rpg.train`, after the others. */
export function inOrder(choices: readonly Offer[]): Offer[] {
  const isOwn = ({ name }: Offer): number => Number(name.includes("."));
  return choices.toSorted((a, b) => isOwn(a) - isOwn(b) || a.name.localeCompare(b.name));
}
