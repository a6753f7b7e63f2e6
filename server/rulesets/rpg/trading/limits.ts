/** How many Things one side may put in. */
export const MOST_THINGS: number = 50;
/** How many that may come to, with all that they hold. */
export const MOST_WITH_CONTENTS: number = 250;

/** How long an invitation stands. */
export const INVITATION_MS: number = 60_000;
/** How long after an invitation has come to nothing its sender must leave that player in peace. */
export const RESPITE_MS: number = 30_000;
/** How long a trade lasts while neither player does anything about it. */
export const IDLE_MINUTES: number = 5;
/** Less than this after a deal appears, a finger that confirms it was aimed at the one before. */
export const READING_MS: number = 3_000;
