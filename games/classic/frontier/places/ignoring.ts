import {
  type Perception,
  refreshMarks,
  refreshViews,
  shutsOutSigner,
  type Thing,
  type Wrapper,
} from "hearthwild";
import { Place, type PlaceBehavior } from "./place.ts";

/** Does a viewer ignore whoever found a place? They then read neither its name nor its finder's. */
export function shutsOutFinder(
  viewer: Thing,
  { state: { finder, naming } }: PlaceBehavior,
): boolean {
  return finder !== undefined && shutsOutSigner(viewer, { ...finder, at: (naming ?? finder).at });
}

export const formerNames: Perception = {
  nameFor(viewer, thing) {
    const place = thing.find(Place);
    const former = place?.state.naming?.former;
    return place && former && shutsOutFinder(viewer, place) ? former : undefined;
  },
  veils: (thing) => thing.find(Place)?.state.naming !== undefined,
};

/** For `ignore` and `unignore`, which change what places are called. */
export const seeNamesAnew: Wrapper = ({ actor }, next) => {
  next();
  refreshViews(actor);
  refreshMarks(actor);
};
