import {
  breed,
  canSee,
  create,
  defineBehavior,
  isWorn,
  kindToMake,
  link,
  listThings,
  type Message,
  Npc,
  plainWords,
  type TextPiece,
  type Thing,
  z,
} from "hearthwild";
import { dice, roll } from "../dice/dice.ts";
import { createGold } from "../money/gold-heap.ts";
import { goldOf } from "../money/purse.ts";
import { COMBAT_CHANNEL } from "../narration/narrate.ts";
import { playersIn } from "../narration/witnesses.ts";
import { leaveCorpse } from "./corpse.ts";
import { lootSays } from "./loot-sentences.ts";

const drop = z.strictObject({
  kind: kindToMake,
  chance: z.number().min(0).max(100).default(100).describe("A percentage"),
  count: z.int().min(1).max(100).default(1),
});

/** The gold and items that are found on its Thing when that is killed. */
export const Loot = defineBehavior({
  name: "loot",
  wholeOnly: true,
  summary: "What is found on it when it is killed",
  state: {
    gold: dice.default(0).describe("Dice for its gold"),
    items: z
      .array(z.union([kindToMake, drop]))
      .default([])
      .describe("Kinds that are made at its death"),
  },
});

/** Puts a creature's loot and belongings in its corpse, or a broken Thing's on the floor. */
export function leaveRemains(victim: Thing): void {
  const { world, parent: room } = victim;
  if (!room) return;
  // Its gear was authored, but whatever else it holds may have been a player's.
  const perishable = [...victim.children.filter(isWorn), ...rollItems(victim)];
  for (const gold of [goldOf(victim), roll(world.random, victim.find(Loot)?.state.gold ?? 0)])
    if (gold > 0) createGold(gold, victim);

  const spoils = victim.children;
  const corpse = victim.has(Npc) ? leaveCorpse(victim, spoils, perishable) : undefined;
  for (const item of corpse ? [] : spoils) item.placeIn(room);
  for (const viewer of playersIn(room)) {
    if (!canSee(viewer, corpse ?? victim) || !spoils.some((item) => canSee(viewer, item))) continue;
    const things = listThings(spoils);
    viewer.tell(corpse ? offer(viewer, corpse, things) : lootSays.left({ things }), COMBAT_CHANNEL);
  }
}

/** What lies in a corpse is out of `look`'s reach, so its names are no links. */
function offer(viewer: Thing, corpse: Thing, spoils: TextPiece): Message {
  // The space keeps the first name from getting a capital.
  const things = plainWords(viewer, [" ", spoils]).slice(1);
  return lootSays.offered({ loot: link(`loot #${corpse.id}`, lootSays.link()), things });
}

function rollItems(victim: Thing): Thing[] {
  return (victim.find(Loot)?.state.items ?? []).flatMap((entry) => {
    const { kind, chance, count } = typeof entry === "string" ? drop.parse({ kind: entry }) : entry;
    if (!victim.world.random.chance(chance)) return [];
    // What no corpse takes with it is counted, or jars that break into jars would never end.
    return Array.from({ length: count }).flatMap(() =>
      victim.has(Npc) ? create(kind, victim) : (breed(victim, kind, victim) ?? []),
    );
  });
}
