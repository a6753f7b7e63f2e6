import { signal } from "@preact/signals";
import type { Path, Spot } from "../../../shared/editor/values.ts";

/** Of those at one path, the one that is drawn closest to the value comes last. */
const RANKS = ["widget", "card", "group", "field"] as const;

/** Some place in a definition that is on the page. */
export interface Place extends Spot {
  readonly rank: (typeof RANKS)[number];
  readonly element: { readonly current: HTMLElement | null };
}

const places = new Map<string, Set<Place>>();
/** Whoever looks for a place looks again once some have come or gone. */
const edition = signal(0);
let isStale = false;

export function idOf(key: string, path: Path): string {
  return JSON.stringify([key, ...path.map(String)]);
}

/** @returns what to call once it is gone. */
export function draw(place: Place): () => void {
  const id = idOf(place.key, place.path);
  const here = places.get(id) ?? new Set();
  places.set(id, here.add(place));
  announce();
  return () => {
    here.delete(place);
    if (here.size === 0) places.delete(id);
    announce();
  };
}

/** What is drawn at a path, or else the nearest around it. */
export function nearest(key: string, path: Path): Place | undefined {
  void edition.value;
  const here = [...(places.get(idOf(key, path)) ?? [])];
  const [best] = here.sort((one, other) => RANKS.indexOf(other.rank) - RANKS.indexOf(one.rank));
  return best ?? (path.length > 0 ? nearest(key, path.slice(0, -1)) : undefined);
}

/** A whole form comes at once, and is announced once. */
function announce(): void {
  if (isStale) return;
  isStale = true;
  queueMicrotask(() => {
    isStale = false;
    edition.value++;
  });
}
