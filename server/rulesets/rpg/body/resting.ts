import { defineBehavior, defineSentences, type Message, Moved, type Thing } from "hearthwild";

export const restSays = defineSentences("rpg.rest", {
  youSit: "You sit down to rest.",
  sits: "{actor} sits down to rest.",
  alreadyResting: "You are resting already.",
  noNeed: "You are fully rested.",
  youStand: "You get to your feet.",
  alreadyStanding: "You are on your feet already.",
  rested: "You feel rested, and get to your feet.",
  startled: "You scramble to your feet.",
});

export const Resting = defineBehavior({
  name: "resting",
  internal: true,
  keptFromDrafts: true,
  listen(on) {
    on(Moved, (self, { thing }) => {
      if (thing === self.thing) standUp(thing, restSays.youStand());
    });
  },
});

/** Does nothing to someone who is not resting. */
export function standUp(thing: Thing, message: Message): void {
  const resting = thing.find(Resting);
  if (!resting) return;
  thing.detach(resting);
  thing.tell(message);
}
