import type { Input } from "../engine/core/session.ts";
import type { Limits } from "../hosting/limits/limits.ts";
import { TokenBucket } from "../hosting/limits/token-bucket.ts";
import { sessionSays } from "../hosting/sentences/session-sentences.ts";
import { type RefusedInput, refuseLongLine } from "./refused-input.ts";

export type InboxLimits = Pick<
  Limits,
  "lineLength" | "commandsPerSecond" | "commandBurst" | "queuedCommands"
>;

/** What a network client has sent, handed to one reader in order and no faster than the limits allow. */
export class Inbox {
  readonly #limits: InboxLimits;
  readonly #bucket: TokenBucket;
  readonly #queue: Input[] = [];
  #reader: ((input: Input | undefined) => void) | undefined;
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(limits: InboxLimits) {
    this.#limits = limits;
    this.#bucket = new TokenBucket(limits.commandsPerSecond, limits.commandBurst);
  }

  /** Takes the input in, or says why not. */
  offer(input: Input): RefusedInput | undefined {
    if (this.#closed) return undefined;
    const refusal = this.#refuse(input);
    if (refusal) return refusal;
    this.#queue.push(input);
    this.#deliver();
    return undefined;
  }

  read(): Promise<Input | undefined> {
    if (this.#closed) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      this.#reader = resolve;
      this.#deliver();
    });
  }

  /** Lines that still wait are not run: nobody is left to see what they would do. */
  close(): void {
    this.#closed = true;
    this.#queue.length = 0;
    clearTimeout(this.#timer);
    this.#reader?.(undefined);
    this.#reader = undefined;
  }

  #refuse(input: Input): RefusedInput | undefined {
    const { lineLength, commandsPerSecond, commandBurst, queuedCommands } = this.#limits;
    const id = input.type === "resume" ? undefined : input.id;
    const tooLong = input.type === "command" && refuseLongLine(input.text, lineLength, id);
    if (tooLong) return tooLong;
    // Lines that the burst covers are not waiting their turn, only for the reader to get to them.
    const waiting = this.#queue.length;
    if (waiting < queuedCommands || waiting < queuedCommands + Math.floor(this.#bucket.balance)) {
      return undefined;
    }
    const message = sessionSays.tooManyCommands({
      rate: commandsPerSecond,
      burst: commandBurst,
      waiting: queuedCommands,
    });
    return { code: "too_many_commands", message, id };
  }

  #deliver(): void {
    const reader = this.#reader;
    if (!reader || this.#queue.length === 0 || this.#timer) return;
    if (this.#bucket.tryRemoveTokens(1)) {
      this.#reader = undefined;
      reader(this.#queue.shift());
      return;
    }
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.#deliver();
    }, this.#bucket.getWaitTime(1));
  }
}
