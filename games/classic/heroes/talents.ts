import { type Modifier, PRIORITY, plus, times } from "hearthwild";
import { accuracy, armor, bargaining, damage, health, recovery } from "hearthwild/rpg";

export interface Talent {
  readonly blurb: string;
  readonly modifier: Modifier;
}

export const TALENTS = {
  tough: { blurb: "a fifth more health", modifier: times(health, 1.2) },
  keen: { blurb: "+2 accuracy", modifier: plus(accuracy, 2, PRIORITY.innate) },
  brutal: { blurb: "+1 damage", modifier: plus(damage, 1, PRIORITY.innate) },
  nimble: { blurb: "+1 armor", modifier: plus(armor, 1, PRIORITY.innate) },
  hardy: { blurb: "you recover twice as fast", modifier: times(recovery, 2) },
  shrewd: { blurb: "15% off in shops", modifier: plus(bargaining, 15, PRIORITY.innate) },
} as const satisfies Record<string, Talent>;

export type TalentName = keyof typeof TALENTS;
export const TALENT_NAMES = Object.keys(TALENTS) as TalentName[];
