import {
  canSee,
  isCharacter,
  type Listen,
  Narrated,
  plainWords,
  playersInWorld,
  type Thing,
} from "hearthwild";
import { isAwake } from "../../facts/postures.ts";
import { isImported } from "../../numbers/zones.ts";
import { charactersIn } from "../core/targets.ts";
import { type Fits, first, runSoon, type Variables, withScripts } from "./fire.ts";
import { hearing } from "./phrases.ts";

/** An `act` script waits for words in what its mobile would read, if it were a player. */
export function listenForActs(on: Listen): void {
  on(Narrated, ({ place, subject, message, except, target }) => {
    if (!isImported(place.world)) return;
    const variables = { actor: isCharacter(subject) ? subject : undefined, victim: target?.thing };
    for (const mobile of watchersIn(place, subject)) {
      const read = mobile === target?.thing ? target.message : message;
      if (!except?.includes(mobile)) see(mobile, () => plainWords(mobile, read), variables);
    }
  });
}

/** For the few sentences that scripts wait for, and that we word otherwise. No player reads them. */
export function showToScripts(
  place: Thing,
  words: string,
  variables: Variables & { readonly actor?: Thing } = {},
): void {
  for (const mobile of watchersIn(place, variables.actor)) see(mobile, () => words, variables);
}

function watchersIn(place: Thing, subject: Thing | undefined): Thing[] {
  return withScripts(charactersIn(place)).filter(
    (mobile) => mobile !== subject && isAwake(mobile) && (!subject || canSee(mobile, subject)),
  );
}

/** The script starts on the next tick, so never in the middle of what it has seen. */
function see(mobile: Thing, words: () => string, variables: Variables): void {
  const fits: Fits = (script, thing) => hearing(words())(script, thing);
  const chosen = first(mobile, "act", fits);
  // Or two mobiles could answer each other for ever, with nobody there.
  if (chosen && playersInWorld(mobile.world).some(({ area }) => area === mobile.area))
    runSoon(chosen, { ...variables, arg: words() });
}
