import type { Message } from "../../engine/words/phrase.ts";
import type { Limits } from "../limits/limits.ts";
import { loginSays as says } from "../sentences/login-sentences.ts";
import type { HostedSession } from "./hosted-session.ts";

/** Closes a connection that takes too long over one answer, or over all of them. */
export async function withinLoginTime<T>(
  hosted: HostedSession,
  { loginSeconds, longestLoginSeconds }: Limits,
  logIn: () => Promise<T>,
): Promise<T> {
  const closeAfter = (seconds: number, farewell: Message): NodeJS.Timeout =>
    // A login that a stop has cut short never clears it.
    setTimeout(() => hosted.close("timeout", farewell), seconds * 1000).unref();
  const answer = closeAfter(loginSeconds, says.noAnswer({ seconds: loginSeconds }));
  const whole = closeAfter(longestLoginSeconds, says.tooSlow({ seconds: longestLoginSeconds }));
  hosted.onInput = () => answer.refresh();
  try {
    return await logIn();
  } finally {
    hosted.onInput = undefined;
    clearTimeout(answer);
    clearTimeout(whole);
  }
}
