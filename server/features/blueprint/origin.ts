import type { Way } from "hearthwild/protocol";
import { areaIn, NO_AREA, parseKey } from "../../engine/compiler/definitions.ts";
import { backOf } from "../space/exit.ts";

/**
 * The stable key of an authored Thing, read into its parts. As text, these are stored:
 * `mill/` is an area, `mill/yard` a room, `mill/yard>north` an exit, `mill/yard>north>door` a door,
 * `mill/yard#3f` a placement, and `mill/yard#3f#3g` a placement inside that one.
 */
export interface Origin {
  readonly sort: "area" | "room" | "exit" | "door" | "placement";
  /** The key of the area, or else of the room that it is or is in. */
  readonly owner: string;
  readonly serial?: string;
}

/** Undefined for a Thing that was made in play. */
export function parseOrigin(origin: string | undefined): Origin | undefined {
  if (origin === undefined) return undefined;
  if (origin.endsWith("/")) return { sort: "area", owner: origin.slice(0, -1) };
  // This runs several times for each Thing that is loaded, and `split` would be most of its cost.
  const [serials, way] = [origin.indexOf("#"), origin.indexOf(">")];
  if (serials >= 0)
    return {
      sort: "placement",
      owner: origin.slice(0, serials),
      serial: origin.slice(origin.lastIndexOf("#") + 1),
    };
  if (way < 0) return { sort: "room", owner: origin };
  return { sort: origin.includes(">", way + 1) ? "door" : "exit", owner: origin.slice(0, way) };
}

export function isPlacement(origin: string | undefined): boolean {
  return parseOrigin(origin)?.sort === "placement";
}

/** An exit or a door. */
export function isPassage(origin: string | undefined): boolean {
  return ["exit", "door"].includes(parseOrigin(origin)?.sort ?? "");
}

export function areaOrigin(area: string): string {
  return `${area}/`;
}

export function exitOrigin(room: string, direction: Way): string {
  return `${room}>${direction}`;
}

export function doorOrigin(exit: string): string {
  return `${exit}>door`;
}

/** `holder` is the serial of the placement that it is in, if it is in one. */
export function placementOrigin(room: string, serial: string, holder?: string): string {
  return holder === undefined ? `${room}#${serial}` : `${room}#${holder}#${serial}`;
}

/** Enough of a placement's origin to find its plan or its Things by, wherever it is. */
export function serialOrigin(serial: string): string {
  return `#${serial}`;
}

/** The key of the definition that it is written in. */
export function definitionOf(origin: string): string {
  const { sort, owner } = parseOrigin(origin) ?? {};
  return `${sort === "area" ? "area" : "room"}:${owner}`;
}

/** The origin once its area or room has been renamed. */
export function renamedOrigin(origin: string, renamedKey: (key: string) => string): string {
  const [key, owner = ""] = [definitionOf(origin), parseOrigin(origin)?.owner];
  return parseKey(renamedKey(key)).id + origin.slice(owner.length);
}

/** The key of the area that it is written in. */
export function areaOfOrigin(origin: string): string {
  return areaIn(origin) ?? NO_AREA;
}

/** The origin that an exit's door has if it belongs to the other side. */
export function farDoorOrigin(exit: Parameters<typeof backOf>[0] & { to: string }): string {
  return doorOrigin(exitOrigin(exit.to, backOf(exit) ?? ""));
}
