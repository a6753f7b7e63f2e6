import { defineEvent, defineRequest, type Thing } from "hearthwild";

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

/** Tells someone who has taken a last blow, before anyone reads of the death. */
export const Dying = defineEvent<{ readonly victim: Thing; readonly killer: Thing | undefined }>(
  "dying",
);

/** Tells someone who was killed, while they still lie where they fell. */
export const Died = defineEvent<{
  readonly victim: Thing;
  readonly killer: Thing | undefined;
  /** The killer, then the other players who fought it, and their allies who are present. */
  readonly credited: readonly Thing[];
}>("died");
