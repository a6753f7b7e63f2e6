import { defineEvent, defineRequest, type Thing } from "hearthwild";

/** Who starts a fight, and against whom. */
export interface Clash {
  readonly attacker: Thing;
  readonly target: Thing;
}

/** Asks the target whether a fight may start. */
export const Attacking = defineRequest<Clash>("attacking");

/** Tells the target that someone has started on it. */
export const Attacked = defineEvent<Clash>("attacked");

/** Tells someone who was hurt, and lives. */
export const Damaged = defineEvent<{
  readonly victim: Thing;
  readonly by: Thing | undefined;
  readonly amount: number;
}>("damaged");

/** Tells the target of a blow that is landing, before anyone reads of it. A listener may soften or sharpen it. */
export const Striking = defineEvent<
  Clash & { readonly damage: number; readonly scale: (factor: number) => void }
>("striking");
