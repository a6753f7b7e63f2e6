import { plainText } from "hearthwild/protocol";
import type { Envelope } from "../../../server/engine/core/session.ts";
import { TestSession } from "../../../server/testing/test-session.ts";
import type { Archive } from "./archive.ts";
import { TALLY_CHANNEL } from "./mischief.ts";

/** A player's connection, which checks what it is told at the moment that it is told. */
export class Witness extends TestSession {
  readonly #archive: Archive;
  readonly #onFault: (fault: Error) => void;
  readonly #onTold: (text: string) => void;
  #typed = 0;
  #done = 0;

  constructor(archive: Archive, onFault: (fault: Error) => void, onTold: (text: string) => void) {
    super();
    this.#archive = archive;
    this.#onFault = onFault;
    this.#onTold = onTold;
  }

  get unanswered(): number {
    return this.connected ? this.#typed - this.#done : 0;
  }

  type(text: string): void {
    this.push({ type: "command", text, id: ++this.#typed });
  }

  override send(batch: readonly Envelope[]): void {
    for (const { event } of this.connected ? batch : []) {
      if (event.type === "done" && event.id !== ++this.#done)
        this.#onFault(new Error(`The line ${event.id} was done out of turn, or twice.`));
      if (event.type === "text") this.#onTold(plainText(event.spans));
      const isTally = event.type === "text" && event.channel === TALLY_CHANNEL;
      if (isTally && Number(plainText(event.spans)) > this.#archive.moves)
        this.#onFault(new Error("A player was told of a move that is not stored."));
    }
  }
}
