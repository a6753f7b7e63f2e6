import {
  defineCommand,
  findOne,
  isCharacter,
  nearby,
  refuse,
  statOf,
  type Thing,
  the,
} from "hearthwild";
import { Combatant, health, leftInPool, targetOf } from "hearthwild/rpg";
import { woundSays as says } from "./sentences.ts";

export const diagnose = defineCommand({
  name: "diagnose",
  usage: ["diagnose SOMEONE", "diagnose"],
  topic: "fighting",
  quiet: true,
  help: "Shows how badly hurt someone is: your foe, or else you, if you name nobody.",
  run({ actor, args }) {
    const present = nearby(actor);
    const search = { ...present, candidates: [...present.candidates, actor] };
    const patient =
      args === ""
        ? (targetOf(actor) ?? actor)
        : findOne(args, { ...search, canActOn: isCharacter });
    patient.require(Combatant, says.lifeless({ thing: the(patient) }));
    const percent = Math.ceil((100 * leftInPool(patient, health)) / mostHealth(patient));
    const facts = { patient: the(patient), percent };
    actor.tell(patient === actor ? says.yourState(facts) : says.state(facts));
  },
});

export const wimpy = defineCommand({
  name: "wimpy",
  usage: ["wimpy HEALTH", "wimpy"],
  topic: "fighting",
  quiet: true,
  help: "Has you flee by yourself at that much health, which can be up to half of it. The limit grows as you do, and `wimpy 0` ends it.",
  run({ actor, args }) {
    const [combatant, most] = [actor.require(Combatant), mostHealth(actor)];
    if (args !== "") {
      if (!/^\d+$/.test(args) || Number(args) > most / 2)
        refuse(says.wimpyRange({ most: Math.floor(most / 2) }));
      combatant.update({ fleesAt: (100 * Number(args)) / most });
    }
    const points = Math.round((combatant.state.fleesAt * most) / 100);
    actor.tell(points > 0 ? says.wimpy({ points }) : says.brave());
  },
});

function mostHealth(character: Thing): number {
  return Math.max(1, statOf(character, health));
}
