import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { setImmediate as yieldToEvents } from "node:timers/promises";
import { areaByKey, playersInWorld, type Thing } from "hearthwild";
import { areaIn } from "../../../server/engine/compiler/definitions.ts";
import { Archive } from "./archive.ts";
import { type Chores, choreFor, countChore, noChores } from "./chores.ts";
import { Dice } from "./dice.ts";
import { checkMemory, checkWealth, wealthInMemory } from "./invariants.ts";
import { lineFor, NAMES } from "./lines.ts";
import { SimulatedServer } from "./simulated-server.ts";
import { type Traffic, Unloader } from "./unloader.ts";
import { editOnce, FIRST_EDITS, TREASURES, worldFiles } from "./world-files.ts";

const EPOCH = Date.UTC(2030, 0, 1);
const STEPS_SHOWN = 25;
const CHORES_PERCENT = 30;
/** With a database that answers, all that is waiting ends within this many rounds. */
const ROUNDS_TO_DRAIN = 2000;

export interface Outcome {
  /** Every step, in words. */
  readonly trace: readonly string[];
  /** Of the stored world at the end. The same seed gives the same one. */
  readonly digest: string;
  readonly traffic: Traffic;
  /** How often players were told that each was done. */
  readonly chores: Chores;
}

/** Plays one seed. @throws an error that names the seed and the last steps. */
export async function simulate(seed: number, steps: number): Promise<Outcome> {
  const simulation = new Simulation(seed);
  try {
    for (let step = 0; step < steps; step += 1) await simulation.step();
    await simulation.drain();
    await simulation.findAllTreasure();
  } catch (cause) {
    const { trace } = simulation;
    throw new Error(
      [
        `The simulation failed at step ${trace.length}: ${cause instanceof Error ? cause.message : cause}`,
        ...trace.slice(-STEPS_SHOWN).map((line) => `  ${line}`),
        `Replay it with: npm run soak -- simulation --seed ${seed} --runs 1 --steps ${steps}`,
      ].join("\n"),
      { cause },
    );
  }
  const stored = JSON.stringify([...simulation.archive.rows.values()]);
  const digest = createHash("sha256").update(stored).digest("hex");
  return {
    trace: simulation.trace,
    digest,
    traffic: simulation.unloader.traffic,
    chores: simulation.chores,
  };
}

type Action = () => string | undefined | Promise<string | undefined>;

class Simulation {
  readonly archive = new Archive();
  readonly trace: string[] = [];
  readonly chores = noChores();
  readonly unloader: Unloader;
  readonly #seed: number;
  readonly #dice: Dice;
  readonly #edits = new Set(FIRST_EDITS);
  readonly #faults: unknown[] = [];
  readonly #actions: readonly (readonly [number, Action])[];
  #isDraining = false;
  #now = EPOCH;
  #server: SimulatedServer;

  constructor(seed: number) {
    this.#seed = seed;
    this.#dice = new Dice(seed);
    this.unloader = new Unloader(seed);
    this.#server = this.#start();
    // Each seed has its own weather, since some faults need a slow database and others a quick one.
    const weight = (min: number, max: number): number => this.#dice.between(min, max);
    this.#actions = [
      [400, () => this.#type()],
      [weight(100, 600), () => this.#serve("answer")],
      [weight(10, 80), () => this.#serve("run")],
      [weight(0, 25), () => this.#serve("fail")],
      [weight(0, 20), () => this.#ring()],
      [weight(2, 12), () => this.#stall()],
      [weight(30, 200), () => this.#tick()],
      [weight(0, 40), () => this.#sweep()],
      [weight(2, 20), () => this.#hangUp()],
      [5, () => this.#logIn(this.#dice.pick(NAMES) ?? "")],
      [weight(0, 8), () => this.#edit()],
      [weight(0, 4), () => this.#crash()],
    ];
  }

  async step(): Promise<void> {
    let done: string | undefined;
    while (done === undefined)
      done = await (this.#server.hasFailedToStart
        ? this.#crash()
        : this.#dice.weighted(this.#actions)());
    this.trace.push(done);
    // Without a yield, the next step comes before the server has had time to react.
    for (let yields = this.#dice.between(0, 2); yields > 0; yields -= 1) await yieldToEvents();
    this.#check();
  }

  /** Ends all faults, and checks that nothing was left hanging. */
  async drain(): Promise<void> {
    this.#isDraining = true;
    for (let round = 0, calm = 0; calm < 3; round += 1) {
      assert(round < ROUNDS_TO_DRAIN, "The server hangs, although its database answers.");
      if (this.#server.hasFailedToStart) await this.#crash();
      const { store, alarms, witnesses, running } = this.#server;
      const isWaiting = [...witnesses.values()].some(({ unanswered }) => unanswered > 0);
      calm = running && !isWaiting && store.calls.length + alarms.size === 0 ? calm + 1 : 0;
      if (store.calls.length > 0) await store.calls[0]?.answer();
      else this.#ring();
      await yieldToEvents();
      this.#check();
    }
  }

  /** After `drain`. An area that nobody has entered, or whose making a crash cut short, must have all its treasure. */
  async findAllTreasure(): Promise<void> {
    const { world, runner } =
      this.#server.running?.open ?? assert.fail("The server is not running.");
    const kinds = Object.keys(TREASURES);
    for (const kind of kinds)
      void runner.inBackground(runner.turn(() => areaByKey(world, areaIn(kind) ?? "")));
    await this.drain();
    assert.deepEqual(this.archive.treasures, new Set(kinds), "Some treasure was never made.");
  }

  #check(): void {
    if (this.#faults.length > 0) throw this.#faults[0];
    const world = this.#server.running?.open.world;
    if (!world) return;
    checkMemory(world);
    const inMemory = wealthInMemory(world);
    const shares = [...inMemory.values(), ...this.archive.wealthBeyond(world, inMemory)];
    checkWealth(shares, this.archive.treasures, "in play");
  }

  #start(): SimulatedServer {
    this.#edits.delete("typo");
    let atStart: ReturnType<typeof worldFiles> | undefined = worldFiles(this.#edits);
    return new SimulatedServer({
      seed: this.#seed,
      archive: this.archive,
      unloader: this.unloader,
      isTruce: this.#isDraining,
      now: () => this.#now,
      files: () => {
        const files = atStart ?? worldFiles(this.#edits);
        atStart = undefined;
        return files;
      },
      shouldReopen: () => this.#dice.chance(3),
      onFault: (fault) => this.#note(fault),
      onTold: (text) => countChore(this.chores, text),
    });
  }

  /** A start rightly refuses to guess about a bucket that has changed area with a player's things in it. The author moves it back. */
  #note(fault: unknown): void {
    if (Object(fault).code !== "PLACEMENT_UNCLEAR" || !String(fault).includes('"a bucket"'))
      this.#faults.push(fault);
    else if (!this.#edits.delete("bucket in the abbey")) this.#edits.add("bucket in the abbey");
  }

  async #type(): Promise<string | undefined> {
    const { running, witnesses } = this.#server;
    const name = this.#dice.pick(NAMES) ?? "";
    const witness = witnesses.get(name);
    if (!running || (witness?.unanswered ?? 0) > 3) return undefined;
    // Coming back is slow, so that characters have the time to leave memory.
    if (!witness?.connected)
      return !witness || this.#dice.chance(8) ? this.#logIn(name) : undefined;
    const actor = playersInWorld(running.open.world).find(({ session }) => session === witness);
    const line = await this.#lineFor(actor);
    witness.type(line);
    return `${name}: ${line}`;
  }

  #lineFor(actor: Thing | undefined): string | Promise<string> {
    if (!actor || !this.#dice.chance(CHORES_PERCENT)) return lineFor(this.#dice, actor);
    const others = [...this.#server.witnesses.keys()].filter((name) => name !== actor.name);
    return choreFor(this.#dice, actor, others, this.archive);
  }

  async #serve(how: "run" | "answer" | "fail"): Promise<string | undefined> {
    const call = this.#dice.pick(this.#server.store.calls);
    if (!call) return this.#ring(this.#server.running?.open.runner.storage.trouble !== undefined);
    await call[how]();
    return `${how} the ${call.name}`;
  }

  /** Time passes with no word from the database, which may be long enough for a unit to leave memory. */
  #stall(): string {
    const ticks = this.#dice.between(5, 15);
    for (let tick = 0; tick < ticks; tick += 1) this.#tick();
    return `stall for ${ticks} ticks`;
  }

  #ring(isWanted = true): string | undefined {
    const ring = isWanted ? this.#dice.pick([...this.#server.alarms]) : undefined;
    if (!ring) return undefined;
    this.#server.alarms.delete(ring);
    ring();
    return "ring an alarm";
  }

  #tick(): string {
    this.#now += 1000;
    this.#server.running?.open.ticker.tick();
    return "tick";
  }

  #sweep(): string {
    this.#server.running?.open.ticker.sweep();
    return "sweep";
  }

  #logIn(name: string): string | undefined {
    if (!this.#server.running) return undefined;
    this.#server.logIn(name);
    return `${name} logs in`;
  }

  #hangUp(): string | undefined {
    const [name, witness] = this.#dice.pick([...this.#server.witnesses]) ?? [];
    witness?.disconnect();
    return name && `${name} hangs up`;
  }

  #edit(): string {
    const done = editOnce(this.#dice, this.#edits);
    if (this.#dice.chance(80)) this.#server.reload();
    return done;
  }

  async #crash(): Promise<string> {
    const { calls } = this.#server.store;
    const commit = calls.find(({ name }) => name === "commit");
    this.#server.crash();
    if (this.#dice.chance(50)) await commit?.run();
    this.#server = this.#start();
    return "crash";
  }
}
