import {
  DataRequested,
  defineCollection,
  Erasing,
  type LandmarkSighting,
  type Listen,
  type Thing,
} from "hearthwild";

/** Coordinates outlast a room that is made again. */
type Spot = Pick<LandmarkSighting, "x" | "y">;
type Progress = "seen" | "done";
type Page = Readonly<Record<string, Progress>>;

/** The side of the square of land that one page covers. Stored worlds depend on it. */
const PAGE_SIDE = 64;

/**
 * What a character has seen and done, by coordinates. The frontier has no end, so this is kept out
 * of their row, in pages. `@restore` leaves records alone, and so reopens no reward.
 */
const Pages = defineCollection<Page>("classic-travels");

/** By character, the keys of their pages. */
const PageKeys = defineCollection<readonly string[]>("classic-travels-keys");

export function hasSeen(player: Thing, spot: Spot): boolean {
  return progressAt(player, spot) !== undefined;
}

export function hasSeenAny(player: Thing): boolean {
  return pageKeysOf(player).length > 0;
}

export function hasHadReward(player: Thing, spot: Spot): boolean {
  return progressAt(player, spot) === "done";
}

export function noteProgress(player: Thing, spot: Spot, progress: Progress): void {
  const [{ world }, key, keys] = [player, pageKeyFor(player, spot), pageKeysOf(player)];
  world.records(Pages).set(key, { ...pageAround(player, spot), [addressOf(spot)]: progress });
  if (!keys.includes(key)) world.records(PageKeys).set(player.id, [...keys, key]);
}

export function followTravellers(on: Listen): void {
  on(DataRequested, ({ player, add }) => {
    const pages = pageKeysOf(player).map((key) => player.world.records(Pages).get(key));
    add("placesVisited", Object.assign({}, ...pages));
  });
  on(Erasing, ({ player }) => {
    for (const key of pageKeysOf(player)) player.world.records(Pages).set(key, undefined);
    player.world.records(PageKeys).set(player.id, undefined);
  });
}

function progressAt(player: Thing, spot: Spot): Progress | undefined {
  return pageAround(player, spot)?.[addressOf(spot)];
}

/** Storage is not asked for a page that was never written. */
function pageAround(player: Thing, spot: Spot): Page | undefined {
  const key = pageKeyFor(player, spot);
  return pageKeysOf(player).includes(key) ? player.world.records(Pages).get(key) : undefined;
}

function pageKeysOf({ world, id }: Thing): readonly string[] {
  return world.records(PageKeys).get(id) ?? [];
}

function pageKeyFor({ id }: Thing, { x, y }: Spot): string {
  return `${id} ${addressOf({ x: Math.floor(x / PAGE_SIDE), y: Math.floor(y / PAGE_SIDE) })}`;
}

function addressOf({ x, y }: Spot): string {
  return `${x},${y}`;
}
