import assert from "node:assert/strict";
import { Dice } from "./dice.ts";
import { lineFor, NAMES } from "./lines.ts";
import { checkSame } from "./sameness.ts";
import { Twin } from "./twin.ts";
import { type Traffic, Unloader } from "./unloader.ts";
import { editOnce, FIRST_EDITS, worldFiles } from "./world-files.ts";

const STEPS_SHOWN = 25;
/** In so long, some area is all but sure to be unloaded, and woken by its reset. */
const TICKS_TO_RELOAD = 200;

/**
 * Plays one seed on two servers in step. One unloads areas at random, and the other never does.
 * @throws an error that names the seed and the last steps, once a player or a game could tell them apart.
 */
export async function simulateTwins(seed: number, steps: number): Promise<Traffic> {
  const twins = new Twins(seed);
  let step = 0;
  try {
    await twins.start();
    while (++step <= steps) await twins.step();
    await twins.end();
  } catch (cause) {
    const lines = [
      `The twins of seed ${seed} failed at step ${step}: ${cause instanceof Error ? cause.message : cause}`,
      ...twins.trace.slice(-STEPS_SHOWN).map((line) => `  ${line}`),
      `Replay it with: npm run soak -- simulation --seed ${seed} --runs 1 --twin-steps ${steps}`,
    ];
    throw new Error(lines.join("\n"), { cause });
  }
  return twins.traffic;
}

class Twins {
  readonly trace: string[] = [];
  readonly #dice: Dice;
  readonly #keeper: Twin;
  readonly #forgetter: Twin;
  readonly #edits = new Set(FIRST_EDITS);
  readonly #actions: readonly (readonly [number, () => Promise<void>])[];

  constructor(seed: number) {
    this.#dice = new Dice(seed);
    this.#keeper = new Twin(seed, new Unloader());
    this.#forgetter = new Twin(seed, new Unloader(seed));
    // Few players leave more areas empty, and many bring more into play.
    const names = NAMES.slice(2 * this.#dice.between(0, 1)).slice(0, this.#dice.between(2, 5));
    const someone = (): string => this.#dice.pick(names) ?? "";
    this.#actions = [
      [100, () => this.#type(someone())],
      [this.#dice.between(10, 30), () => this.#tick(this.#dice.between(1, 3))],
      [this.#dice.between(1, 4), () => this.#tick(this.#dice.between(10, 50))],
      [1, () => this.#hangUp(someone())],
      [this.#dice.between(0, 3), () => this.#edit()],
      [this.#dice.between(0, 1), () => this.start()],
    ];
  }

  get traffic(): Traffic {
    return this.#forgetter.unloader.traffic;
  }

  async start(): Promise<void> {
    this.#edits.delete("typo");
    await this.#both("start", async (twin) => {
      await twin.start(worldFiles(this.#edits));
      if (twin === this.#keeper) await twin.loadAllAreas();
    });
  }

  step(): Promise<void> {
    return this.#dice.weighted(this.#actions)();
  }

  /** What was put off until an area's next load is compared too. */
  async end(): Promise<void> {
    const { reloads } = this.traffic;
    const isLongEnough = this.#keeper.world.tick >= TICKS_TO_RELOAD;
    assert(
      reloads > 0 || !isLongEnough,
      "No area has left memory and come back, so nothing was tested.",
    );
    await this.#both("load every area", (twin) => twin.loadAllAreas());
    assert.equal(this.#keeper.unloader.traffic.unloads, 0, "Both twins have unloaded areas.");
  }

  #type(name: string): Promise<void> {
    const actor = this.#keeper.actor(name);
    if (!actor) return this.#both(`${name} logs in`, (twin) => twin.logIn(name));
    const line = lineFor(this.#dice, actor);
    return this.#both(`${name} in ${actor.parent?.name}: ${line}`, (twin) => twin.type(name, line));
  }

  async #tick(ticks: number): Promise<void> {
    this.trace.push(`${ticks} ticks from ${this.#keeper.world.tick}`);
    for (let tick = 0; tick < ticks; tick += 1) await this.#both(undefined, (twin) => twin.tick());
  }

  #hangUp(name: string): Promise<void> {
    return this.#both(`${name} hangs up`, (twin) => twin.hangUp(name));
  }

  #edit(): Promise<void> {
    const done = editOnce(this.#dice, this.#edits);
    return this.#both(done, (twin) => twin.reload(worldFiles(this.#edits)));
  }

  async #both(step: string | undefined, act: (twin: Twin) => Promise<unknown>): Promise<void> {
    if (step !== undefined) this.trace.push(step);
    const [kept, forgot] = [await act(this.#keeper), await act(this.#forgetter)];
    assert.deepEqual(forgot, kept);
    checkSame(this.#keeper, this.#forgetter);
  }
}
