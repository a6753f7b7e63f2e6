import ms from "ms";
import type { Message } from "../../engine/words/phrase.ts";
import { channelSays } from "./speech-sentences.ts";

/** A line that was spoken some time ago, and how long ago that was. */
export function withAge(line: Message, milliseconds: number): Message {
  const age = ms(Math.max(1000, milliseconds));
  return channelSays.pastLine({ line, count: age.slice(0, -1), unit: age.slice(-1) });
}
