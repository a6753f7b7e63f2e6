const UNMETERED_PER_REST = 200;
const REST_MS = 100;

interface Pausable {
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

  count(): void {
    this.#unmetered += 1;
    if (this.#unmetered !== UNMETERED_PER_REST) return;
    this.#socket.pause();
    setTimeout(() => {
      this.#unmetered = 0;
      this.#socket.resume();
    }, REST_MS);
  }
}
