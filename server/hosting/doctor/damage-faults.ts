import { DamagedError, type RecordRow } from "../../engine/core/store.ts";
import { MadeAreas } from "../../features/blueprint/made-areas.ts";
import { Accounts } from "../../features/characters/account.ts";
import { CharacterNames } from "../../features/characters/names.ts";
import { Charts } from "../../features/frontier/chart.ts";
import type { StoreReader } from "../opening/open-copy.ts";

const RECORDS_PER_PAGE = 1000;

/** Rows that cannot be read do not say whose they are. So this loads all that a server would, to see what fails. */
export async function* damageFaults(store: StoreReader, met: DamagedError): AsyncGenerator<string> {
  yield `${met.message} The rows past the damage were not checked.`;
  yield* faultIn("The resident world, which every start needs,", () => store.loadResident());
  yield* unitFaults(store, MadeAreas.name, "area", ({ key, value }) => [Object(value).key, key]);
  yield* unitFaults(store, CharacterNames.name, "character", ({ key, value }) => [
    key,
    String(value),
  ]);
  yield* faultIn("The list of accounts", () => store.listRecords(Accounts.name));
  yield* unitFaults(store, Charts.name, "frontier region", ({ key, value }) => [
    key,
    Object(value).region,
  ]);
}

/** Tries the unit that each record of a collection leads to. */
async function* unitFaults(
  store: StoreReader,
  collection: string,
  noun: string,
  unitOf: (record: RecordRow) => [name: string, id: string],
): AsyncGenerator<string> {
  let before: string | undefined;
  do {
    const query = { before, descending: true, limit: RECORDS_PER_PAGE };
    before = undefined;
    const page = yield* faultIn(`The list of ${noun}s`, () => store.listRecords(collection, query));
    for (const record of page ?? []) {
      const [name, id] = unitOf(record);
      yield* faultIn(`The ${noun} "${name}"`, () => store.loadUnit(id));
      before = record.key;
    }
  } while (before !== undefined);
}

/** Yields the fault if the read meets damage. @returns what it read otherwise. */
async function* faultIn<T>(
  subject: string,
  read: () => Promise<T>,
): AsyncGenerator<string, T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof DamagedError)) throw error;
    yield `${subject} cannot be loaded: ${error.reason}.`;
    return undefined;
  }
}
