import {
  announce,
  defineBehavior,
  duration,
  hasProperty,
  Moved,
  millisecondsIn,
  prose,
  Room,
  type Thing,
  z,
} from "hearthwild";

/** For what the town hands to everyone, which would otherwise carpet it. */
export const LostProperty = defineBehavior({
  name: "lostProperty",
  wholeOnly: true,
  summary:
    "Is collected once it has been left on a floor for a while. Give it only to what is free",
  state: {
    after: duration.default("1h").describe("How long it may lie"),
    text: z.string().min(1).describe("What the room reads as it goes"),
  },
  listen(on) {
    on(Moved, (self, { thing, from, to }) => {
      if (thing !== self.thing || !from) return;
      if (to?.has(Room))
        self.schedule("collect", self.world.ticksIn(millisecondsIn(self.state.after)));
      else self.cancel("collect");
    });
  },
  timers: { collect: ({ thing }) => void collect(thing) },
});

/** Takes away lost property that lies on a floor, unless that is a storeroom's. @returns whether it did. */
export function collect(thing: Thing): boolean {
  const [floor, property] = [thing.parent, thing.find(LostProperty)];
  if (!property || !floor?.has(Room) || hasProperty(floor, "storage")) return false;
  announce(floor, prose(property.state.text.trim()), { about: thing });
  for (const inside of thing.children) inside.placeIn(floor);
  thing.destroy();
  return true;
}
