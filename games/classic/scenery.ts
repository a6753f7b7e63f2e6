import { Burning, hasProperty, type Listen } from "hearthwild";

/** Scenery is never replaced, so one idle player could leave the whole town charred for good. */
export function spareScenery(on: Listen): void {
  on(Burning, ({ thing, cancel }) => {
    if (hasProperty(thing, "scenery")) cancel("That is part of the place. You think better of it.");
  });
}
