import type { StoredThing } from "../../features/blueprint/stored-thing.ts";
import { lastHolderIn } from "../../features/characters/last-holder.ts";
import { CharacterNames } from "../../features/characters/names.ts";
import { Player } from "../../features/characters/player.ts";
import { formatPoint } from "../../features/space/coordinates.ts";
import { Room } from "../../features/space/room.ts";
import type { StoreReader } from "../opening/open-copy.ts";
import { isOnShelf, type Nesting } from "./nesting.ts";

const ACCOUNTS_PER_PAGE = 1000;

/** Says whose a Thing is and where it lies, as far as that is known, in sentences to follow a fault. */
export async function whereaboutsOf(store: StoreReader, nesting: Nesting): Promise<string[]> {
  const [thing] = nesting;
  const character = nesting.find((each) => each.has(Player));
  const place = placeOf(nesting);
  if (!character) {
    const holder = lastHolderIn(thing.row);
    return [...(holder === undefined ? [] : [`${holder} last held it.`]), ...place];
  }
  const name = await loginNameOf(store, character);
  const offline = character.row.parent === null ? [`${name} is offline.`] : [];
  const owner = character === thing ? `It is the character ${name}.` : `${name} carries it.`;
  return [owner, ...offline, ...place];
}

function placeOf(nesting: Nesting): string[] {
  const room = nesting.find((each) => each.has(Room));
  if (room === nesting[0] && !isOnShelf(nesting)) return [`It is the room ${keyOf(room)}.`];
  const places = [
    ...(room && room !== nesting[0] ? [`in the room ${keyOf(room)}`] : []),
    ...(isOnShelf(nesting) ? ["on the shelf"] : []),
  ];
  return places.length > 0 ? [`It is ${places.join(", ")}.`] : [];
}

/** A room of the frontier goes by its coordinates. */
function keyOf({ row, behaviors }: StoredThing): string {
  const { x, y } = behaviors.get(Room.name) ?? {};
  const isPlaced = typeof x === "number" && typeof y === "number";
  return row.origin ?? (isPlaced ? formatPoint({ x, y }) : row.id);
}

/** If their own state has lost it, the list of accounts is searched. */
async function loginNameOf(store: StoreReader, { row, behaviors }: StoredThing): Promise<string> {
  const username = behaviors.get(Player.name)?.username;
  if (typeof username === "string") return username;
  let before: string | undefined;
  do {
    const query = { before, descending: true, limit: ACCOUNTS_PER_PAGE };
    const page = await store.listRecords(CharacterNames.name, query);
    const account = page.find(({ value }) => value === row.id);
    if (account) return account.key;
    before = page.at(-1)?.key;
  } while (before !== undefined);
  return row.id;
}
