/** Ends a dialog whose player has gone. */
export class Hangup extends Error {}

/** Ends a dialog whose answer was a resume token. */
export class Resuming extends Error {
  readonly #token: string;

  constructor(token: string) {
    // Not for players, but for the log.
    super("The client asked to resume.");
    this.#token = token;
  }

  /** Not a field, so that no logger can print it. */
  token(): string {
    return this.#token;
  }
}
