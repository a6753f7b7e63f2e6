import type { Span, Style } from "./styled-text.ts";

/** A row of a pane with a name at the left and its value at the right. */
export interface PaneField {
  readonly label: readonly Span[];
  readonly value: readonly Span[];
}

/** A row of a pane that shows how full something is. */
export interface PaneBar {
  readonly label: readonly Span[];
  readonly value: number;
  readonly max: number;
  /** Colours the bar. */
  readonly style?: Style;
}

/** One row of a pane: a line of text, a label with its value, or a bar. */
export type PaneRow = readonly Span[] | PaneField | PaneBar;

/** Shows a pane of the game's own, in place of the one that has this id. */
export interface PaneEvent {
  readonly type: "pane";
  /** Up to 40 letters, digits, dots, dashes and underscores. Players are not shown it. */
  readonly id: string;
  readonly title: readonly Span[];
  readonly rows: readonly PaneRow[];
  readonly remove?: false;
}

/** Takes a pane away. */
export interface PaneRemovalEvent {
  readonly type: "pane";
  readonly id: string;
  readonly remove: true;
}

/** How many panes a client keeps, and the most that one may hold. `characters` counts text and commands. */
export const PANE_LIMITS = { panes: 8, rows: 200, spans: 2000, characters: 50_000 } as const;

/** @internal The panes that a client has been sent. Past the limit, the one that has gone longest unsent leaves. */
export class PaneSet {
  readonly #panes = new Map<string, PaneEvent>();
  /** The ids, with the latest to be sent last. */
  readonly #byAge = new Set<string>();

  /** In the order in which they first came. */
  get all(): PaneEvent[] {
    return [...this.#panes.values()];
  }

  /** @returns the id of a pane that left to make room. */
  receive(event: PaneEvent | PaneRemovalEvent): string | undefined {
    this.#byAge.delete(event.id);
    if (event.remove) {
      this.#panes.delete(event.id);
      return undefined;
    }
    this.#panes.set(event.id, event);
    this.#byAge.add(event.id);
    const [stalest] = this.#byAge;
    if (stalest === undefined || this.#panes.size <= PANE_LIMITS.panes) return undefined;
    this.receive({ type: "pane", id: stalest, remove: true });
    return stalest;
  }

  clear(): void {
    this.#panes.clear();
    this.#byAge.clear();
  }
}
