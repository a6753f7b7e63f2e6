import { DamagedError } from "../../engine/core/store.ts";
import { Accounts } from "../../features/characters/names.ts";
import { Charts } from "../../features/frontier/chart.ts";
import type { StoreReader } from "../opening/open-copy.ts";

const RECORDS_PER_PAGE = 1000;

/** Rows that cannot be read do not say whose they are. So this loads all that a server would, to see what fails. */
export async function* damageFaults(store: StoreReader, met: DamagedError): AsyncGenerator<string> {
  yield `${met.message} The rows past the damage were not checked.`;
  yield* faultIn("The resident world, which every start needs,", () => store.loadResident());
  yield* unitFaults(store, Accounts.name, "character", String);
  yield* unitFaults(store, Charts.name, "frontier region", (chart) => Object(chart).region);
}

/** Tries the unit that each record of a collection leads to. */
async function* unitFaults(
  store: StoreReader,
  collection: string,
  noun: string,
  idIn: (value: unknown) => string,
): AsyncGenerator<string> {
  let before: string | undefined;
  do {
    const query = { before, descending: true, limit: RECORDS_PER_PAGE };
    before = undefined;
    const page = yield* faultIn(`The list of ${noun}s`, () => store.listRecords(collection, query));
    for (const { key, value } of page ?? []) {
      yield* faultIn(`The ${noun} "${key}"`, () => store.loadUnit(idIn(value)));
      before = key;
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
