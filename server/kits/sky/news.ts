import {
  type Listen,
  type Message,
  playersInWorld,
  refreshViews,
  roomOf,
  type Thing,
  Ticked,
} from "hearthwild";
import { type Climate, climateOf, WEATHERS, type Weather } from "./climate.ts";
import { hourJustStruck, momentAt, type Phase } from "./moment.ts";
import { isOutdoors } from "./outdoors.ts";
import { authoredLine, choiceOfTheHour } from "./sky-line.ts";
import { NEWS_VERSIONS, newsSays } from "./sky-sentences.ts";
import { weatherThen } from "./weather.ts";

/** What is new in one place as an hour begins. */
export interface Changes {
  readonly phase?: Phase;
  readonly weather?: { readonly from: Weather; readonly to: Weather };
}

export function changesAt(thing: Thing, hour: number): Changes {
  const { phase } = momentAt(thing.world, hour);
  const [from, to] = [weatherThen(thing, hour - 1), weatherThen(thing, hour)];
  return {
    phase: phase === momentAt(thing.world, hour - 1).phase ? undefined : phase,
    weather: from === to ? undefined : { from, to },
  };
}

export function tellOfTheSky(on: Listen): void {
  on(Ticked, ({ world }) => {
    const hour = hourJustStruck(world);
    if (hour === undefined) return;
    for (const player of playersInWorld(world)) {
      const room = roomOf(player);
      if (!room) continue;
      // Sight may hang on any circumstance, and each of them changes on the hour.
      refreshViews(room);
      if (isOutdoors(room)) for (const line of newsIn(room, hour)) player.tell(line);
    }
  });
}

function* newsIn(room: Thing, hour: number): Iterable<Message> {
  const { world } = room;
  const { phase, weather } = changesAt(room, hour);
  const version = choiceOfTheHour(world, NEWS_VERSIONS);
  const begins = (what: keyof Climate["news"]): Message => {
    const own = climateOf(room).news[what];
    return own === undefined ? newsSays[what]({ version }) : authoredLine(world, own);
  };
  if (phase && phase !== "day") yield begins(phase);
  if (!weather) return;
  const { from, to } = weather;
  // What players notice of a turn from rain to cloud is that the rain has stopped.
  const hasEased = to !== "fog" && WEATHERS.indexOf(to) < WEATHERS.indexOf(from);
  const hasEnded = hasEased && (from === "storm" || to === "cloudy");
  if (hasEnded && (from === "rain" || from === "snow" || from === "storm"))
    yield newsSays[`${from}Ends`]({ version });
  else yield begins(to);
}
