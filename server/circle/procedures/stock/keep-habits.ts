import { isCharacter, type Listen, Player, playersInWorld, type Thing, Ticked } from "hearthwild";
import { isFighting, ROUND_TICKS } from "hearthwild/rpg";
import { isAwake } from "../../facts/postures.ts";
import { isAffected } from "../../magic/index.ts";
import { hasProcedures, type Procedure, thoseWith } from "../table/table.ts";
import { type Habit, type Habits, WHEN_FIGHTING, WHEN_IDLE } from "./habits.ts";

/** In ticks. */
const FIGHT_PULSE = 2 * ROUND_TICKS;
const IDLE_PULSE = 3 * FIGHT_PULSE;

/** Only mobiles in a room with a player are looked at. */
export function keepHabits(on: Listen): void {
  on(Ticked, ({ world, tick }) => {
    if (tick % FIGHT_PULSE !== 0 || !hasProcedures(world)) return;
    for (const room of new Set(playersInWorld(world).flatMap(({ parent }) => parent ?? []))) {
      if (room.children.every((thing) => thing.has(Player) || !isCharacter(thing))) continue;
      actOnHabits(WHEN_FIGHTING, room, isFighting);
      if (tick % IDLE_PULSE === 0) actOnHabits(WHEN_IDLE, room, (mobile) => !isFighting(mobile));
    }
  });
}

function actOnHabits(habits: Habits, room: Thing, isReady: (mobile: Thing) => boolean): void {
  for (const [procedure, habit] of Object.entries(habits) as [Procedure, Habit][])
    for (const mobile of thoseWith(procedure, room))
      if (
        mobile.parent === room &&
        isReady(mobile) &&
        isAwake(mobile) &&
        !isAffected(mobile, "CHARM")
      )
        habit(mobile, room);
}
