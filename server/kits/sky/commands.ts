import {
  defineCommand,
  findAll,
  languageOf,
  lengthOfTime,
  type Message,
  refuse,
  smallWords,
  type Thing,
  text,
  type World,
  type Wrapper,
  withinReach,
  withoutLeading,
} from "hearthwild";
import { calendarOf } from "./calendar.ts";
import { daysAt, hoursAt, millisecondsAnHour, momentAt, type Phase, timeIn } from "./moment.ts";
import { isOutdoors } from "./outdoors.ts";
import { skyLine } from "./sky-line.ts";
import { timeSays, weatherSays } from "./sky-sentences.ts";
import { weatherAt, weatherThen } from "./weather.ts";

const OUTLOOK_HOURS = [1, 2, 3];

export const time = defineCommand({
  name: "time",
  help: "Tells the hour, the date and the season, and how long it is until dusk or dawn.",
  topic: "moving",
  quiet: true,
  run({ world, actor }) {
    const { months, weekdays, seasons } = calendarOf(world);
    const now = timeIn(world);
    const season = seasons[now.season]?.name ?? timeSays[now.season]();
    const date = {
      clock: `${now.hour}:${String(now.minute).padStart(2, "0")}`,
      day: now.day,
      month: months[now.month - 1]?.name ?? season,
      year: String(now.year),
    };
    const weekday = weekdays[daysAt(calendarOf(world), hoursAt(world)) % weekdays.length];
    const when = weekday ? timeSays.nowInWeek({ ...date, weekday }) : timeSays.now(date);
    const time = lengthOfTime(minutesLeftOf(world, now.phase) * 60_000);
    actor.tell(text`${when} ${timeSays[now.phase]({ season, time })}`);
  },
});

export const weather = defineCommand({
  name: "weather",
  help: "Tells what the sky is doing, and what it looks likely to do next. You must be outdoors.",
  topic: "moving",
  quiet: true,
  run({ actor, room }) {
    if (!isOutdoors(room)) refuse(weatherSays.indoors());
    actor.tell(report(actor, room));
  },
});

/** Answers `look at the sky`, unless something here is called that. */
export const lookAtSky: Wrapper = ({ world, actor, room, args }, next) => {
  const words = (word: string): readonly string[] => smallWords(languageOf(world), word);
  const typed = withoutLeading(withoutLeading(args, words("at")), words("the")).toLowerCase();
  const isSky = words("sky").includes(typed) && isOutdoors(room);
  if (isSky && findAll(typed, withinReach(actor)).length === 0) actor.tell(report(actor, room));
  else next();
};

function report(viewer: Thing, room: Thing): Message {
  const coming = OUTLOOK_HOURS.map((ahead) => weatherThen(room, hoursAt(room.world) + ahead));
  const next = coming.find((weather) => weather !== weatherAt(room));
  return text`${skyLine(viewer, room)} ${weatherSays[next ?? "settled"]()}`;
}

function minutesLeftOf(world: World, phase: Phase): number {
  const now = hoursAt(world);
  let end = Math.floor(now) + 1;
  while (momentAt(world, end).phase === phase) end += 1;
  return Math.ceil(((end - now) * millisecondsAnHour(world)) / 60_000);
}
