export type DoorState = "open" | "closed" | "locked";

/** How a door starts out, by what is written of it. */
export function stateOf(door: { readonly locked?: unknown; readonly closed?: unknown }): DoorState {
  return door.locked ? "locked" : door.closed ? "closed" : "open";
}
