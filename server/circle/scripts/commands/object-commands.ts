import { setFact } from "../../facts/facts.ts";
import { argumentsIn } from "../core/arguments.ts";
import type { Run } from "../core/run.ts";
import { isNumber, toInteger } from "../language/values.ts";

const VALUES = ["val0", "val1", "val2", "val3"] as const;

export function timer(run: Run, args: string): void {
  if (/^\d/.test(args)) setFact(run.self, "timer", toInteger(args));
  // Not for players, but for builders.
  else run.complain("Give the timer a number of hours.");
}

export function setval(run: Run, args: string): void {
  const [place, value] = argumentsIn(args);
  const fact = isNumber(place) ? VALUES[Number(place)] : undefined;
  if (fact && isNumber(value)) setFact(run.self, fact, toInteger(value));
  // Not for players, but for builders.
  else run.complain("Give a place from 0 to 3, and then a number.");
}
