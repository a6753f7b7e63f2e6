import {
  defineBehavior,
  defineCommand,
  Modifying,
  PRIORITY,
  plus,
  statOf,
  type Thing,
  z,
} from "hearthwild";
import { Combatant, goldOf, health, leftInPool, profileOf, restorePools } from "hearthwild/rpg";

const EXPERIENCE_PER_LEVEL = 50;
const HEALTH_PER_LEVEL = 6;

export const Progress = defineBehavior({
  name: "progress",
  summary: "Gains levels with experience",
  state: { experience: z.int().min(0).default(0) },
  listen(on) {
    on(Modifying, ({ thing }, { add }) => {
      const { level } = profileOf(thing);
      add(`level ${level}`, plus(health, HEALTH_PER_LEVEL * (level - 1), PRIORITY.innate));
    });
  },
});

export function gainExperience(player: Thing, points: number): void {
  const progress = player.require(Progress);
  progress.update({ experience: progress.state.experience + points });
  player.tell(`You gain ${points} experience.`);

  const level = Math.min(100, 1 + Math.floor(progress.state.experience / EXPERIENCE_PER_LEVEL));
  if (level <= profileOf(player).level) return;
  player.require(Combatant).update({ level });
  restorePools(player);
  player.tell(`You are now level ${level}!`);
}

export const score = defineCommand({
  name: "score",
  topic: "you",
  help: "Shows your level, experience, health and gold.",
  run({ actor }) {
    const { experience } = actor.require(Progress).state;
    actor.tell(`You are level ${profileOf(actor).level}, with ${experience} experience.`);
    actor.tell(
      `Health ${leftInPool(actor, health)}/${statOf(actor, health)}, gold ${goldOf(actor)}.`,
    );
  },
});
