import { z } from "zod";
import { Refusal } from "../../engine/core/refusal.ts";
import type { Call } from "./call.ts";
import { countValues, MOST_VALUES } from "./sizes.ts";

/** What was sent is not what the call takes. */
export class BadCall extends Refusal {}

/** @throws BadCall */
export function readAsk<Ask>(call: Call<Ask, unknown>, body: string): Ask {
  const sent = parsed(body);
  if (countValues(sent) > MOST_VALUES)
    throw new BadCall("That is more than the server takes at once. Do it in smaller steps.");
  const { data, error } = call.ask.safeParse(sent);
  if (error) throw new BadCall(z.prettifyError(error));
  return data;
}

function parsed(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    throw new BadCall("That is not JSON.");
  }
}
