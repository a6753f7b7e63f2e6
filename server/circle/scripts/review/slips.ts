import type { AuthoredWorld } from "hearthwild";
import { DgScripts, type Sort } from "../core/definition.ts";
import { parse, type Slip } from "../language/program.ts";
import { strangeWordIn } from "./lacks.ts";

/** What is wrong with a script on the real server too. A mobile may type any word, since it may be a social. */
export function slipsIn(code: string, sort: Sort): Slip[] {
  const { lines, slips } = parse(code);
  const strange = (sort === "mobile" ? [] : lines).flatMap((line, at) => {
    const word = strangeWordIn(line, sort);
    // Not for players, but for builders.
    return word ? [{ line: at + 1, message: `There is no command "${word}".` }] : [];
  });
  return [...slips, ...strange].sort((a, b) => a.line - b.line);
}

export function checkScripts(world: AuthoredWorld): void {
  for (const entry of world.entries(DgScripts)) {
    const [slip, ...others] = slipsIn(entry.value.code, entry.value.for);
    const more = others.length > 0 ? ` Later lines have ${others.length} more.` : "";
    // Not for players, but for builders.
    if (slip) entry.warn(`Line ${slip.line} of this script: ${slip.message}${more}`, "code");
  }
}
