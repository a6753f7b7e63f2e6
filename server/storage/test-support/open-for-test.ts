import { onTestFinished } from "vitest";
import { openStore } from "../open-store.ts";
import { type FreshDatabase, silentLog } from "./databases.ts";

/** A store that is closed when the test ends. */
export async function openForTest(where: FreshDatabase) {
  const store = await openStore({ ...where, log: silentLog });
  onTestFinished(() => store.close());
  return store;
}
