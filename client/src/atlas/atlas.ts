import { computed, signal } from "@preact/signals";
import { BEARINGS, type ExitView, type SeenRoom, type ServerEvent } from "hearthwild/protocol";
import { RoomGraph } from "./room-graph.ts";

/** The rooms that this character has seen, and which one they are in. */
export class Atlas {
  readonly here = signal<string | undefined>(undefined);
  readonly #rooms = new Map<string, SeenRoom>();
  readonly #changes = signal(0);
  readonly graph = computed(() => {
    this.#changes.value;
    return new RoomGraph(this.#rooms);
  });

  receive(event: ServerEvent): void {
    if (event.type === "map") {
      // What this page saw for itself is newer than what the server remembers.
      for (const room of event.rooms) if (!this.#rooms.has(room.id)) this.#see(room);
    } else if (event.type === "room") {
      const { type, contents, ...room } = event;
      this.#see(room);
      this.here.value = room.id;
    } else if (event.type !== "exits") return;

    const here = this.#rooms.get(this.here.value ?? "");
    if (!here) return;
    const exits = event.type === "exits" ? event.exits : here.exits;
    this.#see({ ...here, exits });
    for (const exit of exits) this.#seeFarSide(here, exit);
  }

  clear(): void {
    this.#rooms.clear();
    this.here.value = undefined;
    this.#changes.value++;
  }

  /** A door has one state, so the room beyond is brought up to date too. */
  #seeFarSide(here: SeenRoom, { direction, to, door }: ExitView): void {
    const beyond = this.#rooms.get(to ?? "");
    if (!beyond || !door) return;
    const exits = beyond.exits.map((back) => {
      const isSame = back.to === here.id && back.direction === BEARINGS[direction].opposite;
      return isSame && back.door ? { ...back, door } : back;
    });
    this.#see({ ...beyond, exits });
  }

  #see(room: SeenRoom): void {
    if (JSON.stringify(room) === JSON.stringify(this.#rooms.get(room.id))) return;
    this.#rooms.set(room.id, room);
    this.#changes.value++;
  }
}
