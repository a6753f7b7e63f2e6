import { SetupError } from "../../../engine/core/setup-error.ts";

/** @param problem - Quotes nothing of the URL that could be part of a password. */
export function badUrl(problem: string, cure: string): SetupError {
  return new SetupError("DATABASE_URL", `The database URL cannot be used: ${problem}.`, cure);
}
