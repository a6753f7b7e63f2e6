import {
  type Message,
  namesOfSigners,
  noteWordsRead,
  type Signature,
  styled,
  type TextPiece,
  type Thing,
} from "hearthwild";
import { writingSays as says } from "./writing-sentences.ts";

/** What letters and notes have in common. The text is stored apart, so that a list loads none. */
export type Writing = {
  /** It is never used again in the same mailbox or on the same board. */
  readonly number: number;
  readonly by: Signature;
  readonly subject: string;
};

/** Who wrote something and how long ago, as a sentence's placeholders. */
export type Byline = { readonly writer: TextPiece; readonly age: Message };

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

export function bylineOf({ world }: Thing, by: Signature): Byline {
  const name = namesOfSigners(world, [by]).get(by.id);
  const elapsed = world.clock.now() - by.at;
  const [unit, length] = UNITS.find(([, each]) => elapsed >= each) ?? ["now", 1];
  return {
    writer: name === undefined ? says.someone() : styled("player", name),
    age: says.age({ unit, count: Math.floor(elapsed / length) }),
  };
}

/** Loads all the writers of a list at once, so that the turn does not run again for each. */
export function needWriters({ world }: Thing, writings: readonly Writing[]): void {
  namesOfSigners(
    world,
    writings.map(({ by }) => by),
  );
}

/** Lets a reader report what they have been shown: a subject alone, or with its text. */
export function makeReportable(
  reader: Thing,
  way: string,
  { by, subject }: Writing,
  text?: string,
): void {
  const writer = namesOfSigners(reader.world, [by]).get(by.id);
  if (writer === undefined || by.id === reader.id) return;
  const line = text
    ? says.reported({ writer, subject, text })
    : says.reportedSubject({ writer, subject });
  noteWordsRead(reader, { by, knownAs: writer, way, text: line });
}
