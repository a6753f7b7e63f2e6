import {
  act,
  announce,
  type CommandContext,
  findOne,
  isCharacter,
  nearby,
  refuse,
  type Thing,
  the,
  type Wrapper,
} from "hearthwild";
import { isAwake, type Posture, postureOf, setPosture } from "../facts/postures.ts";
import { isAffected } from "../magic/index.ts";
import { isImported } from "../numbers/zones.ts";
import { postureSays } from "./sentences.ts";

const POSTURE_OF_VERB: Readonly<Record<string, Posture>> = {
  sleep: "sleeping",
  rest: "resting",
  sit: "sitting",
  stand: "standing",
};

/** In rpg, `sit` and `sleep` are other words for `rest`, and `wake` for `stand`. An imported world tells them apart. */
export const aroundPostures: Readonly<Record<string, Wrapper>> = {
  rest: changePosture,
  stand: changePosture,
};

function changePosture({ world, actor, verb, args }: CommandContext, next: () => void): void {
  const posture = POSTURE_OF_VERB[verb];
  if (!isImported(world)) next();
  else if (posture) take(actor, posture);
  else wake(actor, args === "" || !isAwake(actor) ? actor : findSleeper(actor, args));
}

function take(actor: Thing, posture: Posture): void {
  if (postureOf(actor) === posture) refuse(postureSays.already({ posture }));
  if (!isAwake(actor)) refuse(postureSays.asleep());
  setPosture(actor, posture);
  act(actor, postureSays.you({ posture }), postureSays.others({ actor: the(actor), posture }));
}

function findSleeper(actor: Thing, typed: string): Thing {
  const present = nearby(actor);
  const candidates = [...present.candidates, actor];
  const prefer = [(thing: Thing): boolean => !isAwake(thing)];
  return findOne(typed, { ...present, candidates, canActOn: isCharacter, prefer });
}

function wake(actor: Thing, sleeper: Thing): void {
  const names = { actor: the(actor), sleeper: the(sleeper) };
  const isSelf = sleeper === actor;
  if (isAwake(sleeper)) refuse(isSelf ? postureSays.youAreAwake() : postureSays.isAwake(names));
  if (isAffected(sleeper, "SLEEP"))
    refuse(isSelf ? postureSays.youCannotWake() : postureSays.cannotRouse(names));
  setPosture(sleeper, "sitting");
  if (isSelf) act(actor, postureSays.youWake(), postureSays.wakes(names));
  else {
    actor.tell(postureSays.youRouse(names));
    sleeper.tell(postureSays.rousesYou(names));
    announce(actor.parent, postureSays.rouses(names), { except: [actor, sleeper], about: actor });
  }
}
