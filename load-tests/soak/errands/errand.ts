import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { Bot } from "../../../server/cli/test-support/bot.ts";
import { ConnectionEnded } from "../../../server/transports/test-support/test-client.ts";

/** Some bots' steps, which end where they began. */
export interface Round<State> {
  /** What is told if the bots find a state that no step explains. */
  readonly fault: string;
  readonly names: readonly string[];
  readonly steps: readonly { readonly from: State; readonly name: string; readonly line: string }[];
  /** Reads the state as its players would. */
  survey(bots: ReadonlyMap<string, Bot>): Promise<State>;
}

/** Goes through a round again and again, one command at a time, and so knows how things must stand after a kill. */
export class Errand {
  /** How many steps have been acknowledged, or were found to have held. */
  steps = 0;
  readonly #round: Round<unknown>;
  readonly #bots = new Map<string, Bot>();
  #isUnderWay = false;

  private constructor(round: Round<unknown>) {
    this.#round = round;
  }

  static async signUp(url: string, round: Round<unknown>): Promise<Errand> {
    const errand = new Errand(round);
    for (const name of round.names) errand.#bots.set(name, await Bot.signUp(url, name));
    return errand;
  }

  /** Works until the connection ends. */
  async work(): Promise<void> {
    try {
      while (true) {
        const { name, line } = this.#step(this.steps);
        this.#isUnderWay = true;
        const events = (await this.#bots.get(name)?.send(line)) ?? [];
        const refusal = events.find((event) => event.type === "text" && event.channel === "error");
        assert(!refusal, `${name} could not ${line}: ${JSON.stringify(refusal)}`);
        this.steps += 1;
      }
    } catch (error) {
      if (!(error instanceof ConnectionEnded)) throw error;
    }
  }

  /** @throws unless every step that was acknowledged has held, and the one after is whole or has not happened. */
  async takeStock(url: string): Promise<void> {
    for (const [name, bot] of this.#bots) this.#bots.set(name, await Bot.resume(url, bot.token));
    const found = await this.#round.survey(this.#bots);
    if (this.#isUnderWay && isDeepStrictEqual(found, this.#step(this.steps + 1).from))
      this.steps += 1;
    this.#isUnderWay = false;
    const { from } = this.#step(this.steps);
    assert.deepEqual(
      found,
      from,
      `${this.#round.fault} Found ${JSON.stringify(found)}, and not ${JSON.stringify(from)}.`,
    );
  }

  #step(count: number): Round<unknown>["steps"][number] {
    const { steps } = this.#round;
    return steps[count % steps.length] ?? assert.fail("A round needs steps.");
  }
}
