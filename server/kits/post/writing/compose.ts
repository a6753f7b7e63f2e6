import {
  type Audience,
  type CommandContext,
  plainWords,
  refuse,
  rehearse,
  Speaking,
  type Thing,
  type World,
} from "hearthwild";
import { limitsOf } from "./limits.ts";
import { keepPace } from "./pace.ts";
import { writingSays as says } from "./writing-sentences.ts";

/** A subject, which may be empty, and a text. */
export interface Words {
  readonly subject: string;
  readonly text: string;
}

/** Words as they were typed, which may still lack their text. */
export type Draft = Pick<Words, "subject"> & Partial<Words>;

/** How much of a text stands in for a subject. */
const GIST_LENGTH = 40;

/** Reads "SUBJECT = TEXT". */
export function draftIn(typed: string): Draft {
  const [subject = "", ...rest] = typed.split("=");
  return { subject: subject.trim(), text: rest.join("=").trim() || undefined };
}

/** Reads the text of an answer, with or without an = before it. */
export function answerIn(world: World, subject: string, typed: string): Draft {
  const worded = (words: string): string => plainWords(world, says.answerTo({ subject: words }));
  const answer = subject.startsWith(worded("").trim()) ? subject : worded(subject);
  return {
    subject: shortened(answer, limitsOf(world).subjectLength),
    text: typed.replace(/^=\s*/, "") || undefined,
  };
}

/** Has a draft delivered, and asks for its text if it has none. `deliver` may run in a later turn, so it must look everything up afresh. */
export function compose(
  { world, converse }: CommandContext,
  { subject, text }: Draft,
  deliver: (words: Words) => void,
): void {
  if (text !== undefined) {
    deliver({ subject, text });
    return;
  }
  // Nobody should write a page only to hear that it cannot go.
  rehearse(world, () => deliver({ subject, text: "" }));
  converse(async (dialog) => {
    const answer = await dialog.ask({ field: "text", label: says.ask() });
    await dialog.turn(() => deliver({ subject, text: answer || refuse(says.empty()) }));
  });
}

/** Refuses words that may not go out. @returns them, with the start of the text for a subject if they had none. */
export function approved(writer: Thing, { subject, text }: Words, audience: Audience): Words {
  const { subjectLength, textLength } = limitsOf(writer.world);
  const { length } = [...text];
  if ([...subject].length > subjectLength) refuse(says.longSubject({ most: subjectLength }));
  if (length > textLength) refuse(says.longText({ length, most: textLength }));
  const silenced = writer.request(Speaking, { ...audience, speaker: writer });
  if (silenced !== undefined) refuse(silenced);
  keepPace(writer);
  return { subject: subject || shortened(text, Math.min(GIST_LENGTH, subjectLength)), text };
}

function shortened(words: string, most: number): string {
  const characters = [...words];
  return characters.length <= most
    ? words
    : `${characters
        .slice(0, most - 1)
        .join("")
        .trimEnd()}…`;
}
