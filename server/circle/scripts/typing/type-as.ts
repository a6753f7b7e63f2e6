import { commandsOpenTo, doAs, Player, type Thing, tellReason } from "hearthwild";
import { isAwake } from "../../facts/postures.ts";
import { uncoloured } from "../../text/colour.ts";
import { mayDoDeed } from "../core/budget.ts";
import type { Run } from "../core/run.ts";
import { thingWithId } from "../core/targets.ts";
import { firstStartingWith, splitWord } from "../language/values.ts";
import { whileCommanded } from "./commanded.ts";
import { MOBILE_VERBS } from "./mobile-verbs.ts";
import { BY_PRECEDENCE } from "./verb-lists.ts";

/** What follows these is read out, so a uid there has to be a name. */
const SPEECH = ["say", "emote", "shout", "gossip", "holler"];

/** Has a character do what a script's line says. */
export function typeAs(run: Run, character: Thing, line: string): void {
  if (!mayDoDeed(run, character)) return;
  const [typed, written] = splitWord(uncoloured(line));
  const verb = inFull(character, typed);
  const ownVerb = character.has(Player) ? undefined : MOBILE_VERBS.get(verb);
  if (ownVerb) {
    if (isAwake(character)) ownVerb(run, written);
    return;
  }
  const args = written.replace(/\}\d+/g, (uid) => {
    const thing = thingWithId(run, uid);
    return thing ? (SPEECH.includes(verb) ? thing.name : `#${thing.id}`) : uid;
  });
  whileCommanded(character, () => {
    tellReason(character, doAs(character, `${verb} ${args}`));
  });
}

function inFull(character: Thing, typed: string): string {
  const word = typed.toLowerCase();
  if (BY_PRECEDENCE.includes(word)) return word;
  const verb = firstStartingWith(word, BY_PRECEDENCE);
  const isWhole = (): boolean =>
    commandsOpenTo(character).some(({ name, aliases }) => name === word || aliases?.includes(word));
  return verb === undefined || isWhole() ? typed : verb;
}
