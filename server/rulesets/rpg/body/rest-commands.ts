import { act, type Command, defineCommand, refuse, text } from "hearthwild";
import { notInFight } from "./fighting.ts";
import { isWhole } from "./pools.ts";
import { Resting, standUp } from "./resting.ts";

const rest = defineCommand({
  name: "rest",
  aliases: ["sleep", "sit"],
  topic: "fighting",
  help: "Sits you down to recover five times as fast. You get up when you are whole, move on or are attacked.",
  guards: [notInFight],
  run({ actor }) {
    if (actor.has(Resting)) refuse("You are resting already.");
    if (isWhole(actor)) refuse("You are fully rested.");
    actor.attach(Resting, {});
    act(actor, "You sit down to rest.", text`${actor} sits down to rest.`);
  },
});

const stand = defineCommand({
  name: "stand",
  aliases: ["wake"],
  topic: "fighting",
  help: "Ends a rest early.",
  run({ actor }) {
    actor.require(Resting, "You are on your feet already.");
    standUp(actor, "You get to your feet.");
  },
});

export const restCommands: readonly Command[] = [rest, stand];
