import { defineBehavior, type Thing, z } from "hearthwild";

/**
 * The searches that a room has not yet grown back from, or a forager rested from. What has come
 * back is worked out when it is asked for, so no timer has to load a far region.
 */
export const Picked = defineBehavior({
  name: "hearthwild.picked",
  internal: true,
  state: { count: z.int(), since: z.number() },
});

/** At most `picks` at a stretch, and one comes back in each `ticks`. */
export interface Allowance {
  readonly picks: number;
  readonly ticks: number;
}

/** Uses up one search. @returns how many are left, or undefined if there was none. */
export function takePick(thing: Thing, { picks, ticks }: Allowance): number | undefined {
  const now = thing.world.tick;
  const picked = thing.find(Picked);
  const { count, since } = picked?.state ?? { count: 0, since: now };
  const regained = Math.max(0, Math.floor((now - since) / ticks));
  const used = Math.max(0, Math.min(count, picks) - regained);
  if (used >= picks) return undefined;
  const state = { count: used + 1, since: used === 0 ? now : since + regained * ticks };
  if (picked) picked.update(state);
  else thing.attach(Picked, state);
  return picks - state.count;
}
