import type { Location } from "../../content/finding.ts";
import type { Cursor } from "./cursor.ts";

/** A social's lines, in the order of its file. CircleMUD 3 has the first eight at most. */
const LINES = [
  "alone.you",
  "alone.others",
  "at.you",
  "at.others",
  "at.target",
  "missing",
  "self.you",
  "self.others",
  "part.you",
  "part.others",
  "part.target",
  "thing.you",
  "thing.others",
] as const;

export type SocialLine = (typeof LINES)[number];

export interface CircleSocial {
  readonly at: Location;
  readonly name: string;
  /** Of two that start with what was typed, the server takes the one that sorts first by this. */
  readonly sortsAs: string;
  /** The actor must be more than awake, or the target must be awake. */
  readonly needsPosition: boolean;
  readonly level: number;
  /** With Circle's codes. Those that it lacks are left out. */
  readonly lines: Partial<Record<SocialLine, string>>;
}

const TBA_HEAD = /^~(\S+)\s+(\S+)\s+-?\d+\s+(-?\d+)\s+(-?\d+)\s+(-?\d+)/;
const CIRCLE_HEAD = /^(\S+)\s+\d+\s+(\d+)\s*$/;
const RESTING = 5;

/** Reads tbaMUD's socials.new or CircleMUD's socials. */
export function readSocials(cursor: Cursor): CircleSocial[] {
  const socials: CircleSocial[] = [];
  while (!/^\$~?$/.test(cursor.peek() ?? "$")) {
    const head = cursor.line("a social");
    const social = readTba(cursor, head) ?? readCircle(cursor, head);
    if (social) {
      socials.push(social);
      cursor.ledger.losses.read("social");
    } else {
      const expected = "Expected a social's name and numbers";
      const message = `${expected}, but found "${head.slice(0, 60)}".`;
      cursor.ledger.lose("social", cursor.at, message, `${expected}.`);
      cursor.skipTo(new RegExp(`${TBA_HEAD.source}|${CIRCLE_HEAD.source}`));
    }
  }
  return socials;
}

function readTba(cursor: Cursor, head: string): CircleSocial | undefined {
  const [, name, sortsAs = "", ofActor, ofTarget, level] = TBA_HEAD.exec(head) ?? [];
  if (name === undefined) return undefined;
  const needsPosition = Number(ofActor) > RESTING || Number(ofTarget) > 0;
  const { at } = cursor;
  return { at, name, sortsAs, needsPosition, level: Number(level), lines: read(cursor, LINES) };
}

function readCircle(cursor: Cursor, head: string): CircleSocial | undefined {
  const [, name, ofTarget] = CIRCLE_HEAD.exec(head) ?? [];
  if (name === undefined) return undefined;
  const { at } = cursor;
  const opening = read(cursor, LINES.slice(0, 3));
  // One that takes no target ends early.
  const lines = { ...opening, ...(opening["at.you"] && read(cursor, LINES.slice(3, 8))) };
  return { at, name, sortsAs: name, needsPosition: Number(ofTarget) > 0, level: 0, lines };
}

function read(cursor: Cursor, names: readonly SocialLine[]): CircleSocial["lines"] {
  const lines = names.map((name) => [name, cursor.rawLine()?.trim() ?? ""] as const);
  return Object.fromEntries(lines.filter(([, line]) => line !== "" && !line.startsWith("#")));
}
