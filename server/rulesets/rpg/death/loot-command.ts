import {
  act,
  askToHandle,
  asReason,
  defineCommand,
  findMany,
  handleEach,
  hasProperty,
  type Message,
  refuse,
  Taken,
  type Thing,
  the,
  visibleTo,
} from "hearthwild";
import { Corpse } from "./corpse.ts";
import { lootSays } from "./loot-sentences.ts";

export const loot = defineCommand({
  name: "loot",
  usage: ["loot CORPSE", "loot"],
  topic: "fighting",
  // Otherwise "loo" would no longer be short for "look".
  exact: true,
  help: "Takes everything from the corpses here. To pick and choose, `look corpse` and `get THING from corpse`.",
  run({ world, actor, room, args }) {
    const spoilsIn = (corpse: Thing): readonly Thing[] => visibleTo(actor, corpse.children);
    const fallen = room.children.filter((thing) => thing.has(Corpse));
    const hasSpoils = (corpse: Thing): boolean => spoilsIn(corpse).length > 0;
    const missing = (): Message => lootSays.noSuchCorpse();
    const search = { actor, candidates: fallen, missing, prefer: [hasSpoils] };
    const named =
      args === "" || fallen.length === 0 ? visibleTo(actor, fallen) : findMany(args, search);
    const corpses = named.filter(hasSpoils);
    if (corpses.length === 0) refuse(lootSays.nothing());
    handleEach(actor, corpses.flatMap(spoilsIn), (item) => {
      const corpse = item.parent;
      if (corpse?.parent !== room) return undefined;
      if (!hasProperty(item, "portable")) return asReason(world, lootSays.fixed());
      askToHandle(actor, "get", item);
      const refusal = item.moveTo(actor);
      if (refusal !== undefined) return refusal;
      const names = { actor, item, corpse: the(corpse) };
      act(actor, lootSays.youTake(names), lootSays.takes(names));
      world.events.publish(Taken, { actor, item }, [item, actor]);
    });
  },
});
