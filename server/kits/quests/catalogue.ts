import { definitionsIn, entriesFor, nameIn, type Thing, type World } from "hearthwild";
import { type Goal, idOf, type Quest, Quests } from "./quest.ts";

/** By the edition of the section that they were read from. */
const known = new WeakMap<object, readonly Quest[]>();
const speakers = new WeakMap<readonly Quest[], readonly string[]>();
const awaited = new WeakMap<readonly Quest[], ReadonlySet<string | undefined>>();

export function allQuests(world: World): readonly Quest[] {
  const written = definitionsIn(world, Quests);
  const quests =
    known.get(written) ??
    [...written]
      .map(([key, quest]) => ({ ...quest, key, id: idOf(nameIn(key), quest) }))
      .sort((a, b) => a.order - b.order);
  known.set(written, quests);
  return quests;
}

/** All but those of the drafts that a player is not in. */
export function questsFor(player: Thing): Quest[] {
  const inForce = entriesFor(player, Quests);
  return allQuests(player.world).filter(({ key }) => inForce.has(key));
}

export function givenBy(speaker: Thing, player: Thing): Quest[] {
  return questsFor(player).filter(({ giver }) => giver !== undefined && speaker.is(giver));
}

/** Is it someone whom a quest has players talk to? Each view of a room asks this of all that is in it. */
export function hasBusiness(thing: Thing): boolean {
  const quests = allQuests(thing.world);
  const kinds = speakers.get(quests) ?? [...new Set(quests.flatMap(speakersIn))];
  speakers.set(quests, kinds);
  return kinds.some((kind) => thing.is(kind));
}

/** Could this trigger meet any goal? Each step fires several, on all that is in the room. */
export function isAwaited(world: World, trigger: string): boolean {
  const quests = allQuests(world);
  const triggers =
    awaited.get(quests) ??
    new Set(["asked", "item_offered", "died", ...quests.flatMap(goalsOf).map(({ on }) => on)]);
  awaited.set(quests, triggers);
  return triggers.has(trigger);
}

function goalsOf({ steps }: Quest): Goal[] {
  return steps.flatMap((step) => step.all ?? [step]);
}

function speakersIn(quest: Quest): string[] {
  return [quest.giver, ...goalsOf(quest).map(({ talk, to }) => talk ?? to)].filter(
    (kind) => kind !== undefined,
  );
}
