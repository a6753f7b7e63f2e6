import type { Refusal } from "../../engine/core/refusal.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { SaidError } from "../../engine/words/said-error.ts";
import { LimitMet } from "../accounts/passwords.ts";
import type { HostedSession } from "./hosted-session.ts";
import { Hangup } from "./interruptions.ts";

/** Not a `Refusal`, after which the password would be asked for again. */
export class Banned extends SaidError {}

export function explain(hosted: HostedSession, refusal: Refusal, said = refusal.said): void {
  if (refusal instanceof LimitMet) hosted.refuse(refusal.code, said);
  else hosted.say(said, "error");
}

export function turnAway(hosted: HostedSession, notice: Message): never {
  hosted.say(notice, "system");
  hosted.finishLine();
  hosted.send({ type: "bye", reason: "banned" });
  throw new Hangup();
}
