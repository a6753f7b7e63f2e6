import { canSee, descriptionFor, isWorn, nameFor, type Thing, watchForChange } from "hearthwild";
import { type Trade, withContents } from "./trades.ts";

/** @returns a test of whether an item has changed, in itself or in the eyes of either player. */
export function watch({ host, guest }: Trade, item: Thing): () => boolean {
  const looks = (): string =>
    JSON.stringify([isWorn(item), looksTo(host.player, item), looksTo(guest.player, item)]);
  const [before, hasChanged] = [looks(), watchForChange(item)];
  return () => hasChanged() || looks() !== before;
}

function looksTo(viewer: Thing, item: Thing): string[][] {
  return withContents(item)
    .filter((thing) => canSee(viewer, thing))
    .map((thing) => [thing.id, nameFor(viewer, thing), descriptionFor(viewer, thing)]);
}
