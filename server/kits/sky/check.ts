import { type AuthoredWorld, areaIn, asList } from "hearthwild";
import { Calendars, USUAL_CALENDAR } from "./calendar.ts";
import { Climates } from "./climate.ts";
import { Rounds } from "./rounds.ts";

// Not for players: authors read these.
export function checkSky(world: AuthoredWorld): void {
  const calendars = world.entries(Calendars);
  const inUse = calendars.find(({ isDraft }) => !isDraft);
  for (const { isDraft, warn } of calendars.filter((each) => each !== inUse))
    warn(
      isDraft
        ? "A calendar is not used while its area is a draft."
        : `A world has one calendar, which is "${inUse?.key}". Remove one.`,
    );

  for (const climate of world.entries(Climates))
    world.needTerrains(climate, "terrain", asList(climate.value.terrain));

  const { hours } = inUse?.value ?? USUAL_CALENDAR;
  for (const { area, value, warn } of world.placed(Rounds))
    for (const { hour, room } of value.stops) {
      const stop = `A walker here has a stop in "${room}" at hour ${hour}`;
      if (hour >= hours) warn(`${stop}, but the hours run from 0 to ${hours - 1}.`, "contents");
      if (areaIn(room) !== area)
        warn(`${stop}, but a round keeps to its own area. Choose a room of "${area}".`, "contents");
    }
}
