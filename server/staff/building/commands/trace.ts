import type { AnyEventType, Tracer } from "../../../engine/core/event-bus.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import { defineService } from "../../../engine/core/service.ts";
import { Thing } from "../../../engine/core/thing.ts";
import type { World } from "../../../engine/core/world.ts";
import { styled } from "../../../engine/words/spans.ts";
import { hasRole } from "../../../features/characters/roles.ts";
import { roomOf } from "../../../features/space/room.ts";
import { buildingCommand } from "../editing/build.ts";

/** Shows builders what happens in the room that each is in. The event bus has it only while someone watches. */
class RoomTracer implements Tracer {
  readonly #world: World;
  readonly #watchers = new Set<Thing>();

  constructor(world: World) {
    this.#world = world;
  }

  has(builder: Thing): boolean {
    return this.#watchers.has(builder);
  }

  set(builder: Thing, isWatching: boolean): void {
    const { journal, events } = this.#world;
    if (isWatching) journal.add(this.#watchers, builder);
    else journal.remove(this.#watchers, builder);
    events.tracer.value = this.#watchers.size > 0 ? this : undefined;
  }

  sent({ name }: AnyEventType, payload: object, audience: readonly Thing[]): void {
    // Only the Things are named: an event's text may be private.
    const parties = Object.entries(payload).flatMap(([role, party]) =>
      party instanceof Thing ? `${role} ${party.name}` : [],
    );
    this.#show(audience, parties.length > 0 ? `${name}: ${parties.join(", ")}` : name);
  }

  note(thing: Thing, what: string): void {
    this.#show([thing, ...thing.parents.slice(1)], `  ${what}`);
  }

  #show(places: readonly Thing[], line: string): void {
    for (const watcher of [...this.#watchers]) {
      if (!watcher.session || !hasRole(watcher, "builder")) this.set(watcher, false);
      else if (places.some((place) => roomOf(place) === watcher.parent))
        watcher.tell([styled("muted", `[trace] ${line}`)], "trace");
    }
  }
}

const Tracing = defineService((world) => new RoomTracer(world));

export function isTracing(builder: Thing): boolean {
  return builder.world.use(Tracing).has(builder);
}

export const trace = buildingCommand({
  name: "@trace",
  usage: "@trace [on|off]",
  help: "Shows the events and handlers that run in whichever room you are in, until you turn it off or disconnect.",
  run({ world, actor, args }) {
    const tracer = world.use(Tracing);
    if (!/^(on|off)?$/i.test(args)) refuse("Say @trace on, or @trace off.");
    const isOn = args === "" ? !tracer.has(actor) : args.toLowerCase() === "on";
    tracer.set(actor, isOn);
    actor.tell(isOn ? "Tracing is on. @trace off ends it." : "Tracing is off.");
  },
});
