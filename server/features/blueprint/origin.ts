import type { Direction } from "hearthwild/protocol";
/**
 * The stable key of an authored Thing, read into its parts. As text, these are stored:
 * `mill/` is an area, `mill/yard` a room, `mill/yard>north` an exit, `mill/yard>north>door` a door,
 * and `mill/yard#3f` a placement.
 */
export interface Origin {
  readonly sort: "area" | "room" | "exit" | "door" | "placement";
  /** The key of the area, or else of the room that it is or is in. */
  readonly owner: string;
  /** A placement's id. */
  readonly id?: string;
}

/** Undefined for a Thing that was made in play. */
export function parseOrigin(origin: string | undefined): Origin | undefined {
  if (origin === undefined) return undefined;
  if (origin.endsWith("/")) return { sort: "area", owner: origin.slice(0, -1) };
  const [place = "", id] = origin.split("#");
  if (id !== undefined) return { sort: "placement", owner: place, id };
  const [owner = "", direction, door] = place.split(">");
  return { sort: door ? "door" : direction ? "exit" : "room", owner };
}

export function isPlacement(origin: string | undefined): boolean {
  return parseOrigin(origin)?.sort === "placement";
}

export function areaOrigin(area: string): string {
  return `${area}/`;
}

export function exitOrigin(room: string, direction: Direction): string {
  return `${room}>${direction}`;
}

export function doorOrigin(exit: string): string {
  return `${exit}>door`;
}

export function placementOrigin(room: string, id: string): string {
  return `${room}#${id}`;
}
