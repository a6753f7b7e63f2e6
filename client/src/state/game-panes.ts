import { signal } from "@preact/signals";
import { type PaneEvent, PaneSet, type ServerEvent } from "hearthwild/protocol";

/** The panes that the game has sent. */
export class GamePanes {
  readonly all = signal<readonly PaneEvent[]>([]);
  readonly #panes = new PaneSet();
  /** They came over an earlier connection. */
  #areStale = false;

  receive(event: ServerEvent): void {
    if (event.type === "hello") this.#areStale = true;
    // The game sends again those that still hold. A `ready` also follows a change of password.
    else if (event.type === "ready" && this.#areStale) this.clear();
    else if (event.type === "pane") {
      this.#panes.receive(event);
      this.all.value = this.#panes.all;
    }
    if (event.type === "ready") this.#areStale = false;
  }

  clear(): void {
    this.#panes.clear();
    this.all.value = [];
  }
}
