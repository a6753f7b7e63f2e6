/** Tells a client that has stopped reading from one that has just been sent a very large frame. */
export class Backlog {
  readonly #limit: number;
  #largestFrame = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** Call before a frame is written, with what the socket still holds of earlier ones. */
  admits(frameBytes: number, unsentBytes: number): boolean {
    if (unsentBytes === 0) this.#largestFrame = 0;
    if (unsentBytes - this.#largestFrame > this.#limit) return false;
    if (frameBytes > this.#limit) this.#largestFrame = Math.max(this.#largestFrame, frameBytes);
    return true;
  }
}
