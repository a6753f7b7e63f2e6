import {
  Altered,
  announce,
  asReason,
  Burning,
  canSuffer,
  defineBehavior,
  type Listen,
  roomOf,
  the,
} from "hearthwild";
import { fuelIn, Lamp } from "./lamp.ts";
import { lampSays } from "./light-sentences.ts";

const FLAMES_MS = 30_000;

/** Its Thing has just been set fire to. */
export const Aflame = defineBehavior({
  name: "hearthwild.aflame",
  internal: true,
  timers: {
    die(self) {
      const { thing } = self;
      announce(roomOf(thing), lampSays.flamesDie({ thing: the(thing) }), { about: thing });
      thing.detach(self);
      thing.publish(Altered, { thing });
    },
  },
});

/** If `burn` goes on to refuse, its turn is undone, and the flames with it. */
export function catchFire(on: Listen): void {
  on(Burning, ({ thing, part, cancel }) => {
    const lamp = thing.find(Lamp);
    if (lamp && !lamp.state.lit && fuelIn(lamp) > 0)
      return cancel(asReason(thing.world, lampSays.notBurn({ lamp: the(thing) })));
    if (!canSuffer(part ?? thing, "burn")) return;
    (thing.find(Aflame) ?? thing.attach(Aflame)).schedule("die", thing.world.ticksIn(FLAMES_MS));
    thing.publish(Altered, { thing });
  });
}
