import type { ThingView } from "hearthwild/protocol";
import { canSee, disguiseOf, namesDiffer, veiledAmong } from "../../engine/core/perception.ts";
import { readerOf } from "../../engine/core/readers.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { type Entry, listingOf } from "../items/listing.ts";
import type { ShownContents } from "./contents-change.ts";
import { listedIn, viewOf } from "./room-view.ts";

/**
 * What each viewer finds in a place as it now is, themselves included. They are asked only about
 * what is veiled, and all who answer alike get the same object.
 */
export function outlooksOn(place: Thing): (viewer: Thing) => ShownContents {
  const listed = listedIn(place);
  const veiled = veiledAmong(listed);
  const hasDisguises = namesDiffer(place, veiled);
  const outlooks = new Map<string, ShownContents>();
  const plainViews = new Map<Thing, ThingView>();

  const viewOnce = (entry: Entry): ThingView => {
    const { thing, name, count } = entry;
    if (count > 1 || name !== thing.name) return viewOf(entry);
    const view = plainViews.get(thing) ?? viewOf(entry);
    plainViews.set(thing, view);
    return view;
  };
  const outlookOf = (viewer: Thing, unseen: ReadonlySet<Thing>): ShownContents => {
    const seen = listed.filter((thing) => !unseen.has(thing));
    const { entries, more } = listingOf(seen, readerOf(hasDisguises ? viewer : viewer.world));
    return { views: entries.map(viewOnce), more };
  };

  return (viewer) => {
    const unseen: Thing[] = [];
    let key = "";
    veiled.forEach((thing, index) => {
      if (!canSee(viewer, thing)) {
        unseen.push(thing);
        key += `${index},`;
      } else if (hasDisguises) {
        const disguise = disguiseOf(viewer, thing);
        if (disguise !== undefined) key += `${index}${JSON.stringify(disguise)},`;
      }
    });
    const outlook = outlooks.get(key) ?? outlookOf(viewer, new Set(unseen));
    outlooks.set(key, outlook);
    return outlook;
  };
}
