import { z } from "zod";
import { capitalized } from "../../engine/words/english.ts";
import { type Draw, pickOne } from "./land/chance.ts";

const INNERMOST = /\{([^{}]*)\}/g;

/** Text in which `{a|b|c}` is a choice, to any depth, and `{blank}` is filled in. */
export function phrase(...blanks: readonly string[]): z.ZodString {
  return z
    .string()
    .min(1, "This cannot be empty")
    .refine((written) => faultIn(written, blanks) === undefined, {
      error: ({ input }) => faultIn(String(input), blanks),
    });
}

/** Picks one of the phrases, and makes its choices. Empty if there are none. */
export function compose(
  draw: Draw,
  phrases: readonly string[],
  blanks: Readonly<Record<string, string>> = {},
): string {
  const chosen = unfold(pickOne(draw, phrases) ?? "", (inside) =>
    inside.includes("|") ? (pickOne(draw, inside.split("|")) ?? "") : `\0${inside}\0`,
  );
  // Blanks are filled last, since a name may have braces of its own.
  const pieces = chosen.split("\0").map((piece, index) => (index % 2 ? blanks[piece] : piece));
  return capitalized(pieces.join("").trim());
}

function unfold(written: string, fill: (inside: string) => string): string {
  const next = written.replace(INNERMOST, (_, inside: string) => fill(inside));
  return next === written ? next : unfold(next, fill);
}

// Not for players: it tells authors of their mistakes.
function faultIn(written: string, blanks: readonly string[]): string | undefined {
  let unknown: string | undefined;
  const rest = unfold(written, (inside) => {
    if (!inside.includes("|") && !blanks.includes(inside)) unknown ??= inside;
    return "";
  });
  if (/[{}]/.test(rest)) return "A brace has no partner. Write a choice as {this|that}";
  const offered = blanks.map((blank) => `, or use {${blank}}`).join("");
  return unknown === undefined
    ? undefined
    : `Nothing fills in {${unknown}} here. Write a choice as {this|that}${offered}`;
}
