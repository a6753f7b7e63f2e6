import { Agency } from "./agency.ts";
import type { Behavior } from "./behavior.ts";
import type { BehaviorType, FieldSchemas } from "./behavior-type.ts";
import { enqueue } from "./enqueue.ts";
import { EventBus } from "./event-bus.ts";
import { Ids } from "./ids.ts";
import type { Job } from "./job.ts";
import { Journal } from "./journal.ts";
import { LoadedThings } from "./loaded-things.ts";
import type { Log } from "./log.ts";
import { Meter, type TurnBudget } from "./meter.ts";
import { Outbox } from "./outbox.ts";
import type { Outside } from "./outside.ts";
import { Random } from "./random.ts";
import { type Collection, defineEngineCollection, Records } from "./records.ts";
import type { CoreRules } from "./rules.ts";
import { Scheduler } from "./scheduler.ts";
import type { Service } from "./service.ts";
import { synchronous } from "./synchronous.ts";
import type { Thing } from "./thing.ts";
import { Unsaved } from "./unsaved.ts";

/** Real time, which a test game moves by a second on each tick. */
export interface Clock {
  /** The time, in milliseconds since 1970. */
  now(): number;
}

/** Saved with every commit, so that a restart carries on from the same moment. */
export interface Moment {
  readonly seed: number;
  readonly tick: number;
  readonly random?: readonly number[];
}

export const Moments = defineEngineCollection<Moment>("moment");

export interface WorldLimits extends TurnBudget {
  readonly carriedThings: number;
  readonly aliasCommands: number;
  readonly triggerDepth: number;
  readonly containerDepth: number;
  readonly authoredThings: number;
  readonly spawnedThings: number;
}

export interface WorldOptions {
  readonly rules: CoreRules;
  readonly moment: Moment;
  readonly clock: Clock;
  readonly tickMs: number;
  readonly limits: WorldLimits;
  readonly log: Log;
}

/** Everything that is in memory, and the turns that change it. */
export class World {
  /** @internal */
  readonly rules: CoreRules;
  /** The number that its chance and its frontier started from. */
  readonly seed: number;
  /** Real time. Game time is `tick`. */
  readonly clock: Clock;
  /** The length of a tick, in milliseconds. */
  readonly tickMs: number;
  /** @internal */
  readonly limits: WorldLimits;
  /** The server's log, for operators to read. */
  readonly log: Log;
  /** For state that is only in memory, such as an index: what changes through it is rolled back with its turn. */
  readonly journal: Journal = new Journal();
  /** Use this and not `Math.random`, so that tests and reruns agree. */
  readonly random: Random;
  /** For an audience that no scope describes. Otherwise use `thing.publish` and `thing.request`. */
  readonly events: EventBus;
  /** Finds a Thing by its id. */
  readonly things: LoadedThings = new LoadedThings(this);
  /** @internal */
  readonly agency: Agency = new Agency();
  /** @internal */
  readonly scheduler: Scheduler = new Scheduler(this);
  /** @internal */
  readonly unsaved: Unsaved = new Unsaved(this.journal);
  /** @internal */
  readonly ids: Ids = new Ids(this);
  /** @internal */
  readonly meter: Meter;
  /** @internal */
  readonly outbox: Outbox;
  /** @internal Slow work that finished turns have asked for. */
  readonly tasks: ((outside: Outside) => Promise<void>)[] = [];
  /** @internal Stands for the running turn together with its earlier and later runs. */
  allRuns: object = {};
  readonly #records = new Map<string, Records<unknown>>();
  readonly #services = new Map<Service<unknown>, unknown>();
  readonly #finishers = new Map<(thing: Thing) => void, Set<Thing>>();
  #tick: number;

  /** @internal */
  constructor({ rules, moment, clock, tickMs, limits, log }: WorldOptions) {
    this.rules = rules;
    this.seed = moment.seed;
    this.clock = clock;
    this.tickMs = tickMs;
    this.limits = limits;
    this.log = log;
    this.meter = new Meter(this.journal, limits);
    this.outbox = new Outbox(this.journal, this.meter);
    this.random = new Random(this.journal, moment.seed, moment.random);
    this.events = new EventBus(this);
    this.#tick = moment.tick;
  }

  /** Game time. It stands still while the server is down or paused. */
  get tick(): number {
    return this.#tick;
  }

  /** The Thing that holds the areas which are in memory. To get any other, call `areaByKey`. */
  get universe(): Thing {
    const universe = this.things.find(this.things.universeId);
    if (!universe) throw new Error("The world is not open yet.");
    return universe;
  }

  /**
   * How many ticks a length of time takes, rounded up.
   *
   * @example
   * ```ts
   * const anHourFromNow = world.tick + world.ticksIn(millisecondsIn("1h"));
   * ```
   */
  ticksIn(milliseconds: number): number {
    return Math.ceil(milliseconds / this.tickMs);
  }

  /**
   * The instances of a behavior that are in memory. It throws unless the behavior is `indexed`.
   * For those of the whole world, use `thingsWith`.
   *
   * @example
   * ```ts
   * const names = world.all(Player).map(({ state }) => state.username);
   * ```
   */
  all<S extends FieldSchemas>(type: BehaviorType<S>): Behavior<S>[] {
    if (!type.options.indexed)
      throw new Error(
        `To list the behavior "${type.name}", define it with \`indexed: true\`. To reach what is out of memory too, use thingsWith.`,
      );
    return [...this.things.byBehavior.get(type)] as Behavior<S>[];
  }

  /**
   * Opens a collection, to read and write it within this turn.
   *
   * @example
   * ```ts
   * const Notices = defineCollection<string>("notices");
   * world.records(Notices).set("gate", "Closed at dusk.");
   * ```
   */
  records<Value>(collection: Collection<Value>): Records<Value> {
    if (!this.#records.has(collection.name))
      this.#records.set(collection.name, new Records(this, collection));
    return this.#records.get(collection.name) as Records<Value>;
  }

  /**
   * This world's instance of a service, which is made on first use.
   *
   * @example
   * ```ts
   * const blow = world.use(Resolver)(actor, thing);
   * ```
   */
  use<T>(service: Service<T>): T {
    if (!this.#services.has(service))
      this.#services.set(service, (this.rules.provisions.get(service) ?? service).create(this));
    return this.#services.get(service) as T;
  }

  /**
   * Calls `finish` for the Thing as the last part of this turn: once, however often it is asked
   * for. It is left out if the Thing is gone by then.
   *
   * @example
   * ```ts
   * const crumble = (item: Thing) => item.destroy();
   * world.beforeTurnEnds(thing, crumble);
   * ```
   */
  beforeTurnEnds(thing: Thing, finish: (thing: Thing) => void): void {
    const things = this.#finishers.get(finish) ?? new Set<Thing>();
    this.#finishers.set(finish, things);
    this.journal.add(things, thing);
  }

  /**
   * Starts slow work once this turn is saved, so never for one that is undone. A crash forgets it,
   * so use `enqueue` for work that must happen.
   *
   * @example
   * ```ts
   * world.afterTurn(async ({ turn }) => {
   *   const forecast = await readFile("forecast.txt", "utf8");
   *   await turn(() => announce(startRoom(world), forecast));
   * });
   * ```
   */
  afterTurn(task: (outside: Outside) => Promise<void>): void {
    this.journal.onRollback(() => this.tasks.pop());
    this.tasks.push(task);
  }

  /**
   * Saves a job with this turn. It runs at least once after that, even if the server crashes, and
   * never if the turn is undone. The payload must be plain JSON.
   * @returns the job's id.
   *
   * @example
   * ```ts
   * const herald = defineJob<string>({ name: "herald", run: (news) => console.log(news) });
   * world.enqueue(herald, "The dragon is dead.");
   * ```
   */
  enqueue<Payload>(job: Job<Payload>, payload: NoInfer<Payload>): string;
  /** Saves a job that takes no payload. */
  enqueue(job: Job<void>): string;
  enqueue(job: Job, payload?: unknown): string {
    return enqueue(this, job, payload);
  }

  /** @internal Runs `work` whole, or throws and leaves no trace of it. Its reruns share `drawnIds`. */
  turn<T>(work: () => T, drawnIds?: string[]): T {
    if (this.journal.isOpen) throw new Error("A turn is already running.");
    this.meter.reset();
    this.ids.begin(drawnIds);
    this.allRuns = drawnIds ?? {};
    try {
      return this.journal.atomically(() => {
        const result = synchronous(work());
        this.#finish();
        return result;
      });
    } finally {
      if (this.#finishers.size > 0) this.#finishers.clear();
      if (this.unsaved.isEmpty) this.outbox.settle();
    }
  }

  /** @internal */
  advanceTick(): number {
    this.#tick += 1;
    return this.#tick;
  }

  /** @internal */
  saveMoment(): void {
    const moment = { seed: this.seed, tick: this.#tick, random: this.random.state };
    this.turn(() => this.records(Moments).set("now", moment));
  }

  /** @internal */
  evictCaches(): void {
    for (const records of this.#records.values()) records.evictSaved();
    this.things.evictCaches();
  }

  #finish(): void {
    for (const [finish, things] of this.#finishers) {
      this.#finishers.delete(finish);
      for (const thing of things) if (thing.exists) finish(thing);
    }
  }
}
