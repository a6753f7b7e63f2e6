import type { ErrorCode, LineId } from "hearthwild/protocol";
import { Envelope, type ISession } from "../engine/core/session.ts";
import type { Message } from "../engine/words/phrase.ts";
import { sessionSays } from "../hosting/sentences/session-sentences.ts";
import { wordsFor } from "../hosting/sentences/session-words.ts";

/** Frames up to this many times the limit are read, so that they can be refused without hanging up. */
export const OVERSIZE_TOLERANCE = 16;

/** Why some input will not run. */
export interface RefusedInput {
  readonly code: ErrorCode;
  readonly message: Message;
  readonly id?: LineId | undefined;
}

/** A refused line changes nothing, so its `done` need not wait for a commit. */
export function answerTo(session: ISession, { code, message, id }: RefusedInput): Envelope[] {
  const error = new Envelope({ type: "error", code, message: wordsFor(session, message) });
  return id === undefined ? [error] : [error, new Envelope({ type: "done", id })];
}

export function refuseLongLine(text: string, limit: number, id?: LineId): RefusedInput | undefined {
  // An emoji is one character but two units of `length`; only long lines pay for counting.
  if (text.length <= limit || (text.length <= 2 * limit && [...text].length <= limit)) {
    return undefined;
  }
  const message = sessionSays.lineTooLong({ most: limit });
  return { code: "line_too_long", message, id };
}

export function frameTooLarge(maxBytes: number): RefusedInput {
  const message = sessionSays.frameTooLarge({ most: maxBytes });
  return { code: "frame_too_large", message };
}
