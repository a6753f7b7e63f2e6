import { areaIn, nameIn } from "../../engine/compiler/definitions.ts";
import { formerReading } from "../blueprint/former-readings.ts";
import { type Line, likenessOfLine } from "./lines.ts";

/** What players can have riding on a Thing: they have had it, or have left things of theirs in it. */
export type Stake = "taken" | "filled";

/** A reason to think that a new line is an old one. */
export interface Sign {
  /** The same for lines that show this sign. Undefined for one that cannot. */
  readonly keyOf: (line: Line, isOld: boolean) => string | undefined;
  /** The stakes with which the sign is not good enough. `isOnlyChoice` is false if it fits other lines as well. */
  readonly doubts: (old: Line, line: Line, isOnlyChoice: boolean) => readonly Stake[];
  /** A line that has been given a new `id` says that it is a new Thing, and this cannot gainsay it. */
  readonly isWeak?: boolean;
}

export interface KindFacts {
  readonly id: string;
  readonly name?: string;
}

const ANY: readonly Stake[] = ["taken", "filled"];

export function sureSign(keyOf: Sign["keyOf"]): Sign {
  return { keyOf, doubts: () => [] };
}

/** From the surest. */
export const STRONG_SIGNS: readonly Sign[] = [
  sureSign(wholeLikeness),
  sureSign(likenessOfLine),
  {
    keyOf: ({ placement: { kind, name } }) => JSON.stringify([kind, name]),
    doubts: (_old, _line, isOnlyChoice) => (isOnlyChoice ? [] : ANY),
  },
  {
    keyOf: ({ placement: { kind, name } }) => name && JSON.stringify([kind, formerReading(name)]),
    doubts: (_old, _line, isOnlyChoice) => (isOnlyChoice ? [] : ANY),
  },
];

/** For lines in two areas, which spell a kind differently. Any area may use the code's kinds, so those say nothing. */
export function sameFileKind(kindOf: (line: Line) => KindFacts): Sign {
  return {
    keyOf: (line) =>
      areaIn(kindOf(line).id) && JSON.stringify([kindOf(line).id, line.placement.name]),
    doubts: (_old, _line, isOnlyChoice) => (isOnlyChoice ? [] : ANY),
  };
}

/** `likelyKind` gives the kind that an old line's seems to have been renamed to, or else its own. */
export function weakSigns(
  likelyKind: (old: Line) => string,
  kindOf: (line: Line) => KindFacts,
): Sign[] {
  const sameNoun: Sign = {
    isWeak: true,
    keyOf: (line) => JSON.stringify([line.placement.kind, wordsOfName(line).at(-1)]),
    // "A crown" may become "a golden crown", but a ruby ring is not plainly a tin one.
    doubts: (old, line, isOnlyChoice) =>
      isOnlyChoice ? (isWithin(old, line) || isWithin(line, old) ? [] : ["taken"]) : ANY,
  };
  const sameKind: Sign = {
    isWeak: true,
    keyOf: (line, isOld) => (isOld ? likelyKind(line) : line.placement.kind),
    doubts({ placement: old }, { placement }, isOnlyChoice) {
      const goesByKind = old.name === undefined || placement.name === undefined;
      return isOnlyChoice && goesByKind && old.kind === placement.kind ? [] : ANY;
    },
  };
  // As when a placement's own fields are moved into a new kind.
  const sameName: Sign = {
    isWeak: true,
    keyOf: (line) => line.placement.name ?? kindOf(line).name,
    doubts: () => ANY,
  };
  return [sameNoun, sameName, sameKind];
}

function wholeLikeness(line: Line): string {
  return `${likenessOfLine(line)}[${line.inside.map(wholeLikeness).join()}]`;
}

function wordsOfName({ placement: { kind, name = nameIn(kind) } }: Line): string[] {
  return name
    .toLowerCase()
    .replace(/^(an?|the) /, "")
    .split(/[\s_-]+/);
}

function isWithin(line: Line, other: Line): boolean {
  return wordsOfName(line).every((word) => wordsOfName(other).includes(word));
}
