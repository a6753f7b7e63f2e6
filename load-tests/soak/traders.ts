import assert from "node:assert/strict";
import { Bot } from "../../server/cli/test-support/bot.ts";
import { until } from "./rig.ts";

const ALL_GOLD = 20;
/** With equal purses, a swap would not show. */
const POORER = 7;
const POLL_MS = 500;

/** Two players who swap purses, with the last confirmation sent just before a kill. */
export class Traders {
  #bots: readonly [Bot, Bot];
  /** What the first has, and what they will have if the swap is through. */
  #gold = { known: POORER, swapped: POORER };
  #lastWord: string | undefined;
  #answer: Promise<string> | undefined;

  private constructor(bots: readonly [Bot, Bot]) {
    this.#bots = bots;
  }

  static async signUp(url: string): Promise<Traders> {
    const [tam, wyn] = [await Bot.signUp(url, "Tam"), await Bot.signUp(url, "Wyn")];
    await tam.type(`give ${ALL_GOLD / 2 - POORER} gold to wyn`);
    return new Traders([tam, wyn]);
  }

  async allButSwap(): Promise<void> {
    const [tam, wyn] = this.#bots;
    await tam.type("trade all gold to wyn");
    this.#lastWord = confirmationIn(await wyn.type("trade all gold to tam"));
    const first = confirmationIn(await tam.type("trade"));
    const hasConfirmed = async () => (await tam.type(first)).includes("You have confirmed");
    await until("the deal can be confirmed", hasConfirmed, POLL_MS);
    this.#gold.swapped = ALL_GOLD - this.#gold.known;
  }

  swap(): void {
    if (this.#lastWord) this.#answer = this.#bots[1].type(this.#lastWord).catch(() => "");
  }

  /** @throws unless a swap that was told has held, and any other is whole or has not happened. */
  async takeStock(url: string): Promise<void> {
    const answer = (await this.#answer) ?? "";
    assert.match(answer, /^$|The trade is done/);
    const [tam, wyn] = this.#bots;
    this.#bots = [await Bot.resume(url, tam.token), await Bot.resume(url, wyn.token)];
    const [first, second] = [await goldOf(this.#bots[0]), await goldOf(this.#bots[1])];
    const { known, swapped } = this.#gold;
    assert.equal(first + second, ALL_GOLD, "A trade lost or minted gold.");
    assert(first === swapped || (first === known && answer === ""), "A trade was not kept.");
    this.#gold = { known: first, swapped: first };
    [this.#lastWord, this.#answer] = [undefined, undefined];
  }
}

function confirmationIn(shown: string): string {
  return /trade confirm \d+/.exec(shown)?.[0] ?? assert.fail(`No deal was shown:\n${shown}`);
}

async function goldOf(bot: Bot): Promise<number> {
  return Number(/You have (\d+) gold/.exec(await bot.type("gold"))?.[1]);
}
