import { defineBehavior, defineEvent, defineTrigger, type Thing, type Trigger } from "hearthwild";
import { hourJustStruck } from "./moment.ts";
import { type Changes, changesAt } from "./news.ts";

const HourStruck = defineEvent<Changes & { readonly thing: Thing }>("hearthwild.hour-struck");

/** It ticks where a timer would do, since a timer would load its area every hour. */
export const SkyWatcher = defineBehavior({
  name: "hearthwild.skyWatcher",
  internal: true,
  tick({ world, thing }) {
    const hour = hourJustStruck(world);
    if (hour !== undefined) thing.publish(HourStruck, { thing, ...changesAt(thing, hour) });
  },
});

// Not for players: editors show the summaries to builders.
export const triggers: readonly Trigger[] = [
  onTheHour("hour", "An hour has begun", () => true),
  onTheHour("dawn", "Dawn has begun", ({ phase }) => phase === "dawn"),
  onTheHour("dusk", "Dusk has begun", ({ phase }) => phase === "dusk"),
  onTheHour("nightfall", "Night has begun", ({ phase }) => phase === "night"),
  onTheHour("weather", "The weather has changed", ({ weather }) => weather !== undefined),
];

function onTheHour(name: string, summary: string, isDue: (changes: Changes) => boolean): Trigger {
  return defineTrigger({
    name,
    summary: `${summary}, while a player is in the area`,
    behavior: SkyWatcher,
    listen: (on, fire) => on(HourStruck, (struck) => isDue(struck) && fire(struck.thing, {})),
  });
}
