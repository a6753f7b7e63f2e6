import {
  capitalized,
  DataRequested,
  defineBehavior,
  defineCommand,
  defineSentences,
  Modifying,
  PRIORITY,
  plainWords,
  plus,
  statLabel,
  statOf,
  type Thing,
  z,
} from "hearthwild";
import { Combatant, goldOf, health, leftInPool, profileOf, restorePools } from "hearthwild/rpg";

export const progressSays = defineSentences("basic.progress", {
  gain: "You gain {experience} experience.",
  newLevel: "You are now level {level}!",
  source: "level {level}",
  level: "You are level {level}, with {experience} experience.",
  healthAndGold: "{pool} {left}/{max}, gold {gold}.",
});

const EXPERIENCE_PER_LEVEL = 50;
const HEALTH_PER_LEVEL = 6;

export const Progress = defineBehavior({
  name: "progress",
  wholeOnly: true,
  summary: "Gains levels with experience",
  state: { experience: z.int().min(0).default(0) },
  listen(on) {
    on(Modifying, ({ thing }, { add }) => {
      const { level } = profileOf(thing);
      const source = plainWords(thing.world, progressSays.source({ level }));
      add(source, plus(health, HEALTH_PER_LEVEL * (level - 1), PRIORITY.innate));
    });
    on(DataRequested, ({ thing, state }, { add }) =>
      add("progress", { level: profileOf(thing).level, ...state }),
    );
  },
});

export function gainExperience(player: Thing, points: number): void {
  const progress = player.require(Progress);
  progress.update({ experience: progress.state.experience + points });
  player.tell(progressSays.gain({ experience: points }));

  const level = Math.min(100, 1 + Math.floor(progress.state.experience / EXPERIENCE_PER_LEVEL));
  if (level <= profileOf(player).level) return;
  player.require(Combatant).update({ level });
  restorePools(player);
  player.tell(progressSays.newLevel({ level }));
}

export const score = defineCommand({
  name: "score",
  topic: "you",
  quiet: true,
  help: "Shows your level, experience, health and gold.",
  run({ world, actor }) {
    const { experience } = actor.require(Progress).state;
    actor.tell(progressSays.level({ level: profileOf(actor).level, experience }));
    actor.tell(
      progressSays.healthAndGold({
        pool: capitalized(statLabel(world, health)),
        left: leftInPool(actor, health),
        max: statOf(actor, health),
        gold: goldOf(actor),
      }),
    );
  },
});
