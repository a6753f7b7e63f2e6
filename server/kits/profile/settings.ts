import { defineService, type Service } from "hearthwild";

/** The profile kit's figures, which a game replaces with `provide`. */
export const ProfileSettings: Service<{
  /** How long a player must wait between shouts, as a duration such as "15s". */
  readonly shoutCooldown: string;
  /** How many steps a shout carries on the frontier. */
  readonly shoutSteps: number;
  /** The wait after a `recall` whose entry gives none. */
  readonly recallCooldown: string;
}> = defineService(() => ({ shoutCooldown: "15s", shoutSteps: 8, recallCooldown: "10m" }));
