import { defineBehavior, Moved, type Thing } from "hearthwild";

export const Resting = defineBehavior({
  name: "resting",
  internal: true,
  keptFromDrafts: true,
  listen(on) {
    on(Moved, (self, { thing }) => {
      if (thing === self.thing) standUp(thing, "You get to your feet.");
    });
  },
});

/** Does nothing to someone who is not resting. */
export function standUp(thing: Thing, message: string): void {
  const resting = thing.find(Resting);
  if (!resting) return;
  thing.detach(resting);
  thing.tell(message);
}
