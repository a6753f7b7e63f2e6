const UNMETERED_PER_REST = 200;
const REST_MS = 100;
/** So many bytes weigh as much as one more frame. */
export const BYTES_PER_COUNT = 1024;

export interface Pausable {
  pause(): unknown;
  resume(): unknown;
}

/** Input that the inbox does not meter earns its socket a rest, so a flood cannot hog the server. */
export class FloodBrake {
  readonly #socket: Pausable;
  #unmetered = 0;

  constructor(socket: Pausable) {
    this.#socket = socket;
  }

  get isResting(): boolean {
    return this.#unmetered >= UNMETERED_PER_REST;
  }

  count(bytes = 0): void {
    if (this.isResting) return;
    this.#unmetered += 1 + Math.floor(bytes / BYTES_PER_COUNT);
    if (!this.isResting) return;
    this.#socket.pause();
    setTimeout(() => {
      this.#unmetered = 0;
      this.#socket.resume();
    }, REST_MS);
  }
}
