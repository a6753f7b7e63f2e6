import { createRequire } from "node:module";
import type pg from "pg";

/** The package `pg`, loaded when it is first used, which on the embedded database is never. */
export function driver(): typeof pg {
  return createRequire(import.meta.url)("pg");
}
