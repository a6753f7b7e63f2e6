import {
  Arrived,
  defineService,
  flagValue,
  hasProperty,
  type Listen,
  needIfSound,
  Player,
  refreshMarks,
  setFlag,
  startRoom,
  type Thing,
} from "hearthwild";

/** What winning and losing mean in a game. */
export interface Outcomes {
  /** A player has earned experience, by a kill or a quest. */
  reward(player: Thing, experience: number): void;
  /** Those who share in a player's kills, if they are in the room. */
  alliesOf(player: Thing): readonly Thing[];
  /** A player has died, and still lies where they fell. */
  penalize(player: Thing): void;
  /** Where a player who has died wakes. It is also asked of the living, to mark their home, so it must change nothing. */
  respawnRoom(player: Thing): Thing;
}

/** Gives `standardOutcomes` a player's allies, so that a module can say who they are and leave the rest to the game. By default, there are none. */
export const Allies = defineService<(player: Thing) => readonly Thing[]>(() => () => []);

/** Nothing is won or lost. A game spreads this and replaces what it needs. */
export const standardOutcomes: Outcomes = {
  reward: () => undefined,
  alliesOf: (player) => player.world.use(Allies)(player),
  penalize: () => undefined,
  respawnRoom(player) {
    const id = flagValue(player, "respawn/room");
    return (
      (id === undefined ? undefined : needIfSound(player.world, id)) ?? startRoom(player.world)
    );
  },
};

/** What winning and dying mean. A game replaces it with `provide`. */
export const OutcomeHandler = defineService((): Outcomes => standardOutcomes);

export function noteRespawnRooms(on: Listen): void {
  on(Arrived, ({ mover, to }) => {
    if (!mover.has(Player) || !hasProperty(to, "respawn")) return;
    if (flagValue(mover, "respawn/room") !== to.id) refreshMarks(mover);
    setFlag(mover, `respawn/room=${to.id}`);
  });
}
