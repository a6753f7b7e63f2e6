// What an author means the world to be. Entries are named by their index, or a line by its mark, which no rename changes.

/** An area, a room or a kind. */
export interface Definition {
  key: string;
  was?: string;
  /** It is left out of the files for now. */
  isAway?: boolean;
}

export interface Area extends Definition {
  readonly name: string;
}

export interface Room extends Definition {
  readonly name: string;
  readonly area: number;
  readonly exit?: { readonly direction: string; readonly to: number };
  door?: "open" | "locked";
  description?: string;
}

export type Sort = "trinket" | "key" | "wand" | "pouch" | "kit" | "chest" | "wanderer";

export interface Kind extends Definition {
  readonly sort: Sort;
  readonly area: number;
  readonly name: string;
  /** A wand's charges when it is new, and its power, which play never changes. */
  strength: number;
  /** It has stopped being a container. */
  isSolid?: boolean;
}

export type Place = { readonly room: number } | { readonly holder: number };

/** One entry of some `contents`. */
export interface Line {
  readonly mark: number;
  readonly kind: number;
  place: Place;
  /** No other line ever has it. Without one the line goes by its kind's name. */
  name?: string;
  id?: string;
  count: number;
  charges?: number;
  isAway?: boolean;
}

/** The deployed code, which has one behavior. */
export interface Code extends Definition {
  version: number;
}

export interface Model {
  readonly areas: Area[];
  readonly rooms: Room[];
  readonly kinds: Kind[];
  lines: Line[];
  readonly code: Code;
}

/** The area with the start room, whose kinds all areas may use. */
export const TOWN = 0;
/** The area that resets. */
export const WILDS = 2;
/** The areas that nobody goes straight to until late. */
export const REMOTE = [3, 4];
export const RESET_TICKS = 20;
export const HOLDERS: readonly Sort[] = ["pouch", "kit", "chest"];

export function at<T>(entries: readonly T[], index: number): T {
  const entry = entries[index];
  if (entry === undefined) throw new Error(`The model has no entry ${index}.`);
  return entry;
}

export function holderOf({ lines }: Model, { place }: Line): Line | undefined {
  return "holder" in place ? lines.find(({ mark }) => mark === place.holder) : undefined;
}

/** The index of the room that a line is in, at any depth. */
export function roomOf(model: Model, line: Line): number {
  const holder = holderOf(model, line);
  return holder ? roomOf(model, holder) : (line.place as { room: number }).room;
}

export function areaOf(model: Model, line: Line): number {
  return at(model.rooms, roomOf(model, line)).area;
}

export function nameOf({ kinds }: Model, line: Line): string {
  return line.name ?? at(kinds, line.kind).name;
}

/** Do the files have this room or kind? */
export function isPresent({ areas }: Model, { isAway, area }: Room | Kind): boolean {
  return !isAway && !at(areas, area).isAway;
}

/** Do the files have this line? It goes with its kind, its holder and its room. */
export function isWritten(model: Model, line: Line): boolean {
  if (line.isAway || !isPresent(model, at(model.kinds, line.kind))) return false;
  const holder = holderOf(model, line);
  return holder ? isWritten(model, holder) : isPresent(model, at(model.rooms, roomOf(model, line)));
}

export function writtenLines(model: Model): Line[] {
  return model.lines.filter((line) => isWritten(model, line));
}
