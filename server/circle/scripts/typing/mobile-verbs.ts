import { announce, maySpeak, spillAndDestroy, type Thing, the } from "hearthwild";
import { engage, targetOf } from "hearthwild/rpg";
import { hasBit } from "../../facts/facts.ts";
import { isAwake } from "../../facts/postures.ts";
import { nextArgument, type ScriptCommand } from "../core/arguments.ts";
import type { Run } from "../core/run.ts";
import { isSpared } from "../core/spared.ts";
import {
  charactersIn,
  findCharacter,
  findCharacterHere,
  hereOf,
  named,
  objectsIn,
  playersInReach,
} from "../core/targets.ts";
import { typingSays as says } from "./typing-sentences.ts";
import { whisper } from "./verbs.ts";

/** What a mobile does otherwise than a player, whose words pass through channels and are kept for later. */
export const MOBILE_VERBS: ReadonlyMap<string, ScriptCommand> = new Map(
  Object.entries<ScriptCommand>({
    tell(run, args) {
      const [name, words] = nextArgument(args);
      const listener = findCharacter(run, name);
      if (words !== "" && listener && isAwake(listener) && maySpeak(run.self))
        listener.tell(says.tellsYou({ speaker: run.self, words }), "tell");
    },
    whisper(run, args) {
      const [name, words] = nextArgument(args);
      const listener = findCharacterHere(run, name);
      if (words !== "" && listener?.parent === run.self.parent && listener)
        whisper(run.self, listener, words);
    },
    shout: (run, words) => cry(run, says.shouts, words, run.self.area),
    gossip: (run, words) => cry(run, says.gossips, words),
    holler: (run, words) => cry(run, says.hollers, words),
    rescue(run, args) {
      const [{ self }, ally] = [run, findCharacterHere(run, nextArgument(args)[0])];
      const foe = ally && charactersIn(self.parent ?? self).find((each) => targetOf(each) === ally);
      if (!foe || foe === self || ally === self) return;
      announce(self.parent, says.rescues({ rescuer: the(self), ally: the(ally) }));
      engage(foe, self);
    },
    sacrifice(run, args) {
      const item = named(nextArgument(args)[0], objectsIn(hereOf(run) ?? run.self));
      if (!item || isSpared(item)) return;
      announce(item.parent, says.sacrifices({ actor: run.self, item }));
      spillAndDestroy(item, item.parent ?? run.self);
    },
  }),
);

function cry(run: Run, sentence: typeof says.shouts, words: string, area?: Thing): void {
  if (words === "" || isShutOff(run.self) || !maySpeak(run.self)) return;
  for (const player of playersInReach(run))
    if ((!area || player.area === area) && isAwake(player) && !isShutOff(player))
      player.tell(sentence({ speaker: run.self, words }), "say");
}

function isShutOff({ parent }: Thing): boolean {
  return !parent || hasBit(parent, "SOUNDPROOF");
}
