import { uniformInt } from "pure-rand/distribution/uniformInt";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { ConnectionEnded } from "../../transports/test-support/test-client.ts";
import { Bot } from "./bot.ts";

export interface Crew {
  readonly names: readonly [string, string];
  readonly box: string;
  readonly items: readonly string[];
}

/** "floor", "box", or the name of whoever carries it. */
type Places = Record<string, string>;

/**
 * Two bots who pass their own items about in the storehouse, one command at a time, and so know
 * where each must be. Between moves they scramble with everyone else for the marbles.
 */
export class Movers {
  /** Where the last `done` left each item. */
  acknowledged: Places;
  /** The same, had the command that is under way been saved. */
  attempted: Places;
  readonly #crew: Crew;
  readonly #random: RandomGenerator;
  readonly #bots = new Map<string, Bot>();

  constructor(crew: Crew, random: RandomGenerator) {
    this.#crew = crew;
    this.#random = random;
    this.acknowledged = Object.fromEntries(crew.items.map((item) => [item, "floor"]));
    this.attempted = this.acknowledged;
  }

  async signUp(url: string) {
    for (const name of this.#crew.names) {
      const bot = await Bot.signUp(url, name);
      await bot.send("autoaccept on");
      this.#bots.set(name, bot);
    }
  }

  async resume(url: string) {
    for (const [name, bot] of this.#bots) this.#bots.set(name, await Bot.resume(url, bot.token));
  }

  /** Moves items until the connection ends or `isOver` says to stop, calling `onDone` with the verb of each move. */
  async work(onDone: (verb: string) => void, isOver = () => false) {
    try {
      while (!isOver()) {
        const item = this.#pick(this.#crew.items);
        const [name, line, to] = this.#pick(this.#movesOf(item));
        this.attempted = { ...this.acknowledged, [item]: to };
        const bot = this.#bots.get(name) as Bot;
        await Promise.all([
          bot.send(line).then(() => {
            this.acknowledged = this.attempted;
            onDone(line.split(" ")[0] as string);
          }),
          bot.send(this.#pick(["get marble", "drop marble"])),
        ]);
      }
    } catch (error) {
      if (!(error instanceof ConnectionEnded)) throw error;
    }
  }

  /** The names of all that these bots carry, keep in their box, and see on the floor, by place. */
  async survey() {
    const found: Record<string, string[]> = {};
    for (const [name, bot] of this.#bots) {
      found[name] = await bot.carried();
      found.floor ??= (await bot.look()).contents.map((thing) => thing.name);
      found.box ??= namesIn(await bot.type(`look in ${this.#crew.box}`));
    }
    return found;
  }

  #movesOf(item: string): [mover: string, line: string, to: string][] {
    const { names, box } = this.#crew;
    const place = this.acknowledged[item] as string;
    if (place === "floor") return names.map((name) => [name, `get ${item}`, name]);
    if (place === "box") return names.map((name) => [name, `get ${item} from ${box}`, name]);
    const partner = place === names[0] ? names[1] : names[0];
    return [
      [place, `drop ${item}`, "floor"],
      [place, `put ${item} in ${box}`, "box"],
      [place, `give ${item} to ${partner}`, partner],
    ];
  }

  #pick<T>(choices: readonly T[]) {
    return choices[uniformInt(this.#random, 0, choices.length - 1)] as T;
  }
}

/** A list in prose, with "a bent awl (×2)" counted twice. */
function namesIn(prose: string) {
  return prose
    .split(/[\n,]| and /)
    .flatMap((name) => Array<string>(Number(/×(\d+)/.exec(name)?.[1] ?? 1)).fill(name));
}
