import { signal } from "@preact/signals";
import {
  type CarriedView,
  type ContentsEvent,
  DIRECTIONS,
  type EffectView,
  type InventoryEvent,
  type RoomEvent,
  type ServerEvent,
  type ThingView,
  type VitalsEvent,
} from "hearthwild/protocol";
import type { Vocabulary } from "../commands/completion.ts";
import { labelOf, shownVerb } from "../words/verbs.ts";

export interface Effects {
  readonly list: readonly EffectView[];
  /** When the list came, on the clock of `performance.now()`. */
  readonly at: number;
}

/** The character and their surroundings, as the server's events last described them. */
export class Scene {
  readonly room = signal<RoomEvent | undefined>(undefined);
  readonly inventory = signal<Omit<InventoryEvent, "type">>({ items: [] });
  readonly bars = signal<VitalsEvent["bars"]>([]);
  readonly figures = signal<NonNullable<VitalsEvent["figures"]>>([]);
  readonly effects = signal<Effects>({ list: [], at: 0 });
  readonly verbs = signal<readonly string[]>([]);

  receive(event: ServerEvent): void {
    const room = this.room.value;
    if (event.type === "room") this.room.value = event;
    else if (event.type === "exits") this.room.value = room && { ...room, exits: event.exits };
    else if (event.type === "contents") this.room.value = room && withContents(room, event);
    else if (event.type === "inventory") this.inventory.value = event;
    else if (event.type === "verbs") this.verbs.value = event.verbs;
    else if (event.type === "vitals") {
      this.bars.value = event.bars;
      this.figures.value = event.figures ?? [];
    } else if (event.type === "effects") {
      this.effects.value = { list: event.effects, at: performance.now() };
    }
  }

  nameOf(id: string): string | undefined {
    return this.#inReach.find((thing) => thing.id === id)?.name;
  }

  vocabulary(): Vocabulary {
    const exits = this.room.value?.exits ?? [];
    return {
      verbs: [...this.verbs.value, ...DIRECTIONS.map(shownVerb)],
      names: [
        ...this.#inReach.map(({ name }) => name),
        ...exits.flatMap(({ door }) => door?.name ?? []),
        ...exits.map(labelOf),
      ],
    };
  }

  clear(): void {
    this.room.value = undefined;
    this.inventory.value = { items: [] };
    this.bars.value = [];
    this.figures.value = [];
    this.verbs.value = [];
    this.effects.value = { list: [], at: 0 };
  }

  get #inReach(): readonly (ThingView | CarriedView)[] {
    return [...(this.room.value?.contents ?? []), ...this.inventory.value.items];
  }
}

function withContents(room: RoomEvent, event: ContentsEvent): RoomEvent {
  const { added = [], removed = [], more = room.more } = event;
  const contents = new Map(room.contents.map((thing) => [thing.id, thing]));
  for (const id of removed) contents.delete(id);
  for (const thing of added) contents.set(thing.id, thing);
  return { ...room, contents: [...contents.values()], more };
}
