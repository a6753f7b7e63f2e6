import { act, type Command, defineCommand, refuse } from "hearthwild";
import { notInFight } from "./fighting.ts";
import { isWhole } from "./pools.ts";
import { Resting, restSays, standUp } from "./resting.ts";

const rest = defineCommand({
  name: "rest",
  aliases: ["sleep", "sit"],
  topic: "fighting",
  help: "Sits you down to recover five times as fast. You get up when you are whole, move on or are attacked.",
  guards: [notInFight],
  run({ actor }) {
    if (actor.has(Resting)) refuse(restSays.alreadyResting());
    if (isWhole(actor)) refuse(restSays.noNeed());
    actor.attach(Resting, {});
    act(actor, restSays.youSit(), restSays.sits({ actor }));
  },
});

const stand = defineCommand({
  name: "stand",
  aliases: ["wake"],
  topic: "fighting",
  help: "Ends a rest early.",
  run({ actor }) {
    actor.require(Resting, restSays.alreadyStanding());
    standUp(actor, restSays.youStand());
  },
});

export const restCommands: readonly Command[] = [rest, stand];
