import { doAs, type Thing } from "hearthwild";

/** Has a character do what a script's line says. */
export function typeAs(character: Thing, line: string): void {
  const refusal = doAs(character, line);
  if (refusal !== undefined) character.tell(refusal, "error");
}
