import { type Command, defineCommand, link, needsArgs, refuse, styled, text } from "hearthwild";
import { Hero, learnTalent, talentsToLearn } from "../heroes/hero.ts";
import { TALENT_NAMES, TALENTS } from "../heroes/talents.ts";

const NONE_DUE = "A talent comes with every second level.";

const talents = defineCommand({
  name: "talents",
  topic: "you",
  quiet: true,
  // Otherwise "tal" would no longer be short for "talk".
  exact: true,
  help: `Lists the talents. ${NONE_DUE}`,
  run({ actor }) {
    const known = actor.require(Hero).state.talents;
    const due = talentsToLearn(actor);
    for (const name of TALENT_NAMES) {
      const isKnown = known.includes(name);
      const label = due > 0 && !isKnown ? link(`learn ${name}`) : styled("strong", name);
      actor.tell(
        text`${label}: ${TALENTS[name].blurb}${isKnown ? styled("good", " (yours)") : ""}`,
      );
    }
    actor.tell(due > 0 ? `You may learn ${due}. The choice is for good.` : NONE_DUE);
  },
});

const learn = defineCommand({
  name: "learn",
  usage: "learn TALENT",
  topic: "you",
  quiet: true,
  help: "Learns one of the `talents`, for good.",
  guards: [needsArgs('Learn what? Type "talents" for a list.')],
  run({ actor, args }) {
    const hero = actor.require(Hero);
    const talent =
      TALENT_NAMES.find((name) => name === args.toLowerCase()) ??
      refuse('There is no such talent. Type "talents" for a list.');
    if (hero.state.talents.includes(talent)) refuse(`You are ${talent} already.`);
    if (talentsToLearn(actor) === 0) refuse(`Not yet. ${NONE_DUE}`);
    learnTalent(actor, talent);
    actor.tell(`You are now ${talent}: ${TALENTS[talent].blurb}.`);
  },
});

export const talentCommands: readonly Command[] = [talents, learn];
