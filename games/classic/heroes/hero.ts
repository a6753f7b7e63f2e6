import {
  Altered,
  DataRequested,
  defineBehavior,
  Modifying,
  PRIORITY,
  plus,
  setFlag,
  type Thing,
  z,
} from "hearthwild";
import { accuracy, profileOf } from "hearthwild/rpg";
import { CLASS_NAMES, CLASSES } from "./classes.ts";
import { RACE_NAMES, RACES } from "./races.ts";
import { TALENT_NAMES, TALENTS, type TalentName } from "./talents.ts";

export const Hero = defineBehavior({
  name: "hero",
  wholeOnly: true,
  summary: "Has a race and a class, and gains levels",
  state: {
    race: z.enum(RACE_NAMES).default("human"),
    class: z.enum(CLASS_NAMES).default("warrior"),
    experience: z.int().min(0).default(0),
    talents: z.array(z.enum(TALENT_NAMES)).default([]),
  },
  listen(on) {
    on(Modifying, ({ thing, state }, { add }) => {
      const training = Math.ceil(CLASSES[state.class].gains.accuracy * levelOf(thing));
      add(state.class, plus(accuracy, training, PRIORITY.innate));
      for (const [stat, amount] of RACES[state.race].bonuses)
        add(state.race, plus(stat, amount, PRIORITY.innate));
      for (const talent of new Set(state.talents)) add(talent, TALENTS[talent].modifier);
    });
    // An admin can set the level, which is a field of `Combatant`.
    on(Altered, ({ thing }) => showInFlags(thing));
    on(DataRequested, ({ thing, state }, { add }) =>
      add("hero", { level: levelOf(thing), ...state }),
    );
  },
  updated: ({ thing }) => showInFlags(thing),
});

export function levelOf(thing: Thing): number {
  return profileOf(thing).level;
}

/** A talent comes with every second level. */
export function talentsToLearn(player: Thing): number {
  return Math.max(0, Math.floor(levelOf(player) / 2) - player.require(Hero).state.talents.length);
}

export function learnTalent(player: Thing, talent: TalentName): void {
  const hero = player.require(Hero);
  hero.update({ talents: [...hero.state.talents, talent] });
  player.publish(Altered, { thing: player });
}

/** Lets world files ask about a character. */
export function showInFlags(player: Thing): void {
  const { state } = player.require(Hero);
  setFlag(player, `classic/race=${state.race}`);
  setFlag(player, `classic/class=${state.class}`);
  setFlag(player, `classic/level=${levelOf(player)}`);
}
