import { refuse } from "hearthwild";
import { profileSays as says } from "./sentences.ts";

export function demandAtMost(most: number, words: string): void {
  const { length } = [...words];
  if (length > most) refuse(says.tooLong({ length, most }));
}
