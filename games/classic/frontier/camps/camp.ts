import {
  defineBehavior,
  defineCollection,
  filterAlike,
  needIfSound,
  type Thing,
  type World,
  z,
} from "hearthwild";

/** The ids of a character's tent, and of their store. */
type Camp = { readonly tent?: string; readonly store?: string };

/** By character. It is a record, so that `@restore` cannot give anyone a second camp. */
const Camps = defineCollection<Camp>("classic-camps");

/** What others see of a camp. It holds nothing, so nothing is lost with it or its room. */
export const Tent = defineBehavior({
  name: "frontierTent",
  internal: true,
  state: { owner: z.string() },
});

export function campOf(world: World, owner: string): Camp {
  return world.records(Camps).get(owner) ?? {};
}

export function updateCamp({ world, id }: Thing, changes: Camp): void {
  const camp = { ...campOf(world, id), ...changes };
  world.records(Camps).set(id, camp.tent || camp.store ? camp : undefined);
}

/** Loads a character's tent, unless they have none or a builder has taken it away. */
export function tentOf({ world, id }: Thing): Thing | undefined {
  const { tent } = campOf(world, id);
  return tent === undefined ? undefined : needIfSound(world, tent);
}

export function tentsIn(room: Thing): readonly Thing[] {
  return filterAlike(room.children, (thing) => thing.has(Tent));
}

export function tentName(owner: string): string {
  return `${owner}'s camp`;
}
