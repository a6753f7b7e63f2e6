import { defineHandler, defineSentences, type Module, Player, type Wrapper, z } from "hearthwild";
import { factOf, setFact } from "../facts/facts.ts";
import { Heroes } from "../facts/heroes.ts";
import { cleared, rescued } from "./triggers.ts";

const says = defineSentences("circle.quest", {
  earned: "You earn <good>{points, plural, one {# quest point} other {# quest points}}</good>.",
  lost: "You lose {points, plural, one {# quest point} other {# quest points}}.",
  held: "You have {points, plural, one {# quest point} other {# quest points}}.",
});

export const questReward = defineHandler({
  name: "circle.reward",
  summary: "Gives the actor quest points, and experience on Circle's scale",
  args: {
    points: z.int().default(0).describe("Quest points, which may be negative"),
    experience: z.int().min(0).default(0),
  },
  run({ world, actor, args: { points, experience } }) {
    if (!actor?.has(Player)) return false;
    setFact(actor, "questpoints", factOf(actor, "questpoints") + points);
    if (points !== 0)
      actor.tell(says[points > 0 ? "earned" : "lost"]({ points: Math.abs(points) }));
    if (experience > 0) world.use(Heroes).addExperience(actor, experience);
  },
});

const showPoints: Wrapper = ({ actor, args }, next) => {
  next();
  const points = factOf(actor, "questpoints");
  if (args === "" && points !== 0) actor.tell(says.held({ points }));
};

/** What tbaMUD's quests need beyond the quests kit. */
export const autoquests: Module = {
  givesWay: true,
  handlers: [questReward],
  triggers: [cleared, rescued],
  around: { quests: showPoints },
  sentences: [says],
};
