import type { Migration } from "kysely";
import * as thingsAndRecords from "./0001-things-and-records.ts";
import * as dueTimers from "./0002-due-timers.ts";

/** Run in order of name. A released migration is never edited or renamed: add another. */
export const migrations: Readonly<Record<string, Migration>> = {
  "0001-things-and-records": thingsAndRecords,
  "0002-due-timers": dueTimers,
};
