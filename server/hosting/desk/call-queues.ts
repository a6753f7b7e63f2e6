import pLimit from "p-limit";
import { Refusal } from "../../engine/core/refusal.ts";

/** As many as a browser sends at once, so that a long search holds up no save. */
const MOST_AT_ONCE = 6;
const MOST_CALLS = 200;
const MOST_BYTES = 8 * 1024 * 1024;

export class TooManyCalls extends Refusal {
  constructor() {
    super("The server is still busy with what you asked for before. Try again in a moment.");
  }
}

/** Keeps each account's calls in line, so that one builder can fill neither the server's turns nor its memory. */
export class CallQueues {
  readonly #queues = new Map<string, Queue>();

  /** `bytes` is what the call holds while it waits. @throws TooManyCalls */
  async run<Result>(account: string, bytes: number, call: () => Promise<Result>): Promise<Result> {
    const queue = this.#queues.get(account) ?? { limit: pLimit(MOST_AT_ONCE), calls: 0, bytes: 0 };
    if (queue.calls >= MOST_CALLS || queue.bytes >= MOST_BYTES) throw new TooManyCalls();
    this.#queues.set(account, queue);
    queue.calls += 1;
    queue.bytes += bytes;
    try {
      return await queue.limit(call);
    } finally {
      queue.calls -= 1;
      queue.bytes -= bytes;
      if (queue.calls === 0) this.#queues.delete(account);
    }
  }
}

interface Queue {
  readonly limit: ReturnType<typeof pLimit>;
  calls: number;
  bytes: number;
}
