import { type Listen, roomOf, Spoke } from "hearthwild";
import { isAwake } from "../../facts/postures.ts";
import { isImported } from "../../numbers/zones.ts";
import { charactersIn } from "../core/targets.ts";
import { first, run, withScripts } from "./fire.ts";
import { hearing } from "./phrases.ts";

export function listenForSpeech(on: Listen): void {
  on(Spoke, ({ speaker: actor, words: speech }) => {
    const room = roomOf(actor);
    if (!room || !isImported(actor.world)) return;
    for (const hearer of withScripts([...charactersIn(room), room]))
      if (hearer !== actor && isAwake(hearer))
        run(first(hearer, "speech", hearing(speech)), { actor, speech });
  });
}
