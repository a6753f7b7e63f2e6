import { computed, signal } from "@preact/signals";
import {
  BEARINGS,
  type ExitView,
  isDirection,
  type MarkView,
  type SeenRoom,
  type ServerEvent,
} from "hearthwild/protocol";
import { RoomGraph } from "./room-graph.ts";

/** The rooms that this character has seen, and which one they are in. */
export class Atlas {
  /** Undefined while they cannot see their room. */
  readonly here = signal<string | undefined>(undefined);
  /** The last room in which they knew where they were. */
  readonly lastSeen = signal<string | undefined>(undefined);
  readonly marks = signal<readonly MarkView[]>([]);
  readonly #rooms = new Map<string, SeenRoom>();
  /** Rooms that have left the world. The exits to them are kept, but hidden, since they may return. */
  readonly #gone = new Set<string>();
  readonly #changes = signal(0);
  readonly graph = computed(() => {
    this.#changes.value;
    return new RoomGraph(withoutExitsTo(this.#gone, this.#rooms));
  });

  receive(event: ServerEvent): void {
    if (event.type === "marks") this.marks.value = event.marks;
    if (event.type === "map") {
      for (const id of event.gone ?? []) this.#erase(id);
      // What this page saw for itself is newer than what the server remembers.
      for (const room of event.rooms) if (!this.#rooms.has(room.id)) this.#see(room);
    } else if (event.type === "room" && event.unseen) {
      this.here.value = undefined;
    } else if (event.type === "room") {
      const { type, contents, more, unseen, ...room } = event;
      this.#see(room);
      this.here.value = room.id;
      this.lastSeen.value = room.id;
    } else if (event.type !== "exits") return;

    if (event.type !== "map") for (const { to } of event.exits) this.#restore(to ?? "");
    const here = this.#rooms.get(this.here.value ?? "");
    if (!here) return;
    const exits = event.type === "exits" ? event.exits : here.exits;
    this.#see({ ...here, exits });
    for (const exit of exits) this.#seeFarSide(here, exit);
  }

  clear(): void {
    this.#rooms.clear();
    this.#gone.clear();
    this.marks.value = [];
    this.here.value = undefined;
    this.lastSeen.value = undefined;
    this.#changes.value++;
  }

  /** A door has one state, so the room beyond is brought up to date too. */
  #seeFarSide(here: SeenRoom, { direction, to, door }: ExitView): void {
    const beyond = this.#rooms.get(to ?? "");
    if (!beyond || !door) return;
    const doors = beyond.exits.filter((back) => back.to === here.id && back.door);
    const opposite = isDirection(direction) ? BEARINGS[direction].opposite : undefined;
    // Where either side has a name, only the door's own name tells that they are one passage.
    const far =
      doors.find((back) => back.direction === opposite) ??
      doors.find(
        (back) => !(opposite && isDirection(back.direction)) && back.door?.name === door.name,
      );
    const exits = beyond.exits.map((back) => (back === far ? { ...back, door } : back));
    this.#see({ ...beyond, exits });
  }

  #erase(id: string): void {
    this.#rooms.delete(id);
    this.#gone.add(id);
    this.#changes.value++;
  }

  #restore(id: string): void {
    if (this.#gone.delete(id)) this.#changes.value++;
  }

  #see(room: SeenRoom): void {
    this.#restore(room.id);
    if (JSON.stringify(room) === JSON.stringify(this.#rooms.get(room.id))) return;
    this.#rooms.set(room.id, room);
    this.#changes.value++;
  }
}

function withoutExitsTo(
  gone: ReadonlySet<string>,
  rooms: ReadonlyMap<string, SeenRoom>,
): ReadonlyMap<string, SeenRoom> {
  if (gone.size === 0) return rooms;
  const isOpen = ({ to }: ExitView): boolean => to === undefined || !gone.has(to);
  return new Map(
    Array.from(rooms, ([id, room]) => [id, { ...room, exits: room.exits.filter(isOpen) }]),
  );
}
