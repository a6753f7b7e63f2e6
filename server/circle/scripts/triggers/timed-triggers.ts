import { defineService, type Listen, Room, RoomReset, type Thing, type World } from "hearthwild";
import { timeIn } from "hearthwild/kits";
import { factOf, setFact } from "../../facts/facts.ts";
import { Made, Pulsed } from "../core/scripted.ts";
import { always, armed, first, run, runSoon } from "./fire.ts";

const RANDOM_EVERY_MS = 13_000;

/** The hour at the latest tick in which a script asked for it. */
const LastHour = defineService(() => ({ tick: Number.NaN, hour: 0, isNew: false }));

export function listenForTime(on: Listen): void {
  // These wait for a tick, since the area around them is still being made or mended.
  on(Made, ({ thing }) => runSoon(first(thing, thing.has(Room) ? "reset" : "load")));
  on(RoomReset, ({ room }) => runSoon(first(room, "reset")));
  on(Pulsed, ({ thing }) => {
    const { world } = thing;
    // Each keeps its own beat, so that a street of criers does not shout in chorus.
    const beat = world.tick + Number.parseInt(thing.id.slice(-4), 16);
    if (beat % world.ticksIn(RANDOM_EVERY_MS) === 0) run(first(thing, "random"));
    const time = hourThatBegins(world);
    if (time === undefined) return;
    run(
      first(thing, "time", ({ number }) => number === time),
      { time },
    );
    runDownTimer(thing);
  });
}

function hourThatBegins(world: World): number | undefined {
  const last = world.use(LastHour);
  if (last.tick !== world.tick) {
    const { hour } = timeIn(world);
    Object.assign(last, {
      tick: world.tick,
      hour,
      isNew: last.tick === world.tick - 1 && hour !== last.hour,
    });
  }
  return last.isNew ? last.hour : undefined;
}

function runDownTimer(item: Thing): void {
  const hours = item.exists ? factOf(item, "timer") : 0;
  if (hours <= 0) return;
  setFact(item, "timer", hours - 1);
  if (hours === 1) for (const chosen of armed(item, "timer", always)) run(chosen);
}
