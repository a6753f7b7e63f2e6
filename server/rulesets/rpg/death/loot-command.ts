import {
  act,
  defineCommand,
  findMany,
  handleEach,
  hasProperty,
  refuse,
  Taken,
  text,
  the,
} from "hearthwild";
import { Corpse } from "./corpse.ts";

export const loot = defineCommand({
  name: "loot",
  usage: ["loot CORPSE", "loot"],
  topic: "fighting",
  // Otherwise "loo" would no longer be short for "look".
  exact: true,
  help: "Takes everything from the corpses here. To pick and choose, `look corpse` and `get THING from corpse`.",
  run({ world, actor, room, args }) {
    const candidates = room.children.filter(
      (thing) => thing.has(Corpse) && thing.children.length > 0,
    );
    if (candidates.length === 0) refuse("There is nothing here to loot.");
    const search = { actor, candidates, missing: () => "There is no such corpse to loot." };
    const corpses = args === "" ? candidates : findMany(args, search);
    handleEach(
      actor,
      corpses.flatMap(({ children }) => children),
      (item) => {
        const corpse = item.parent;
        if (corpse?.parent !== room) return undefined;
        const refusal = hasProperty(item, "portable") ? item.moveTo(actor) : "That won't budge.";
        if (refusal !== undefined) return refusal;
        act(
          actor,
          text`You take ${item} from ${the(corpse)}.`,
          text`${actor} takes ${item} from ${the(corpse)}.`,
        );
        world.events.publish(Taken, { actor, item }, [item, actor]);
      },
    );
  },
});
