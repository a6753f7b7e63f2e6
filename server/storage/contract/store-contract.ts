import pLimit from "p-limit";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { Store } from "../../engine/core/store.ts";
import { COMMIT_CLAUSES } from "./commit-clauses.ts";
import { RECORD_CLAUSES } from "./record-clauses.ts";
import { THING_CLAUSES } from "./thing-clauses.ts";
import { Trial } from "./trial.ts";
import { WRITER_CLAUSES } from "./writer-clauses.ts";

/** One test of `storeContract`. */
export interface ContractTest {
  readonly name: string;
  /** Rejects if the store breaks this part of the contract. */
  readonly run: () => Promise<void>;
}

/** Which tests `storeContract` gives. */
export interface ContractOptions {
  /** Set it to false if something other than the store keeps a second server off its data. */
  readonly oneWriter?: boolean;
}

/**
 * The tests that every `Store` must pass, for any test runner. `open` must open the same data each time,
 * as a restart would, and that data must be empty at first. Each test opens the store, removes what
 * it wrote, and closes it. They take turns, even if the runner starts them together.
 *
 * @example
 * ```ts
 * const store = new MemoryStore();
 * for (const { name, run } of storeContract(() => store)) test(name, run);
 * ```
 */
export function storeContract(
  open: () => Store | Promise<Store>,
  { oneWriter = true }: ContractOptions = {},
): ContractTest[] {
  if (typeof open !== "function")
    throw new SetupError(
      "BAD_CONTRACT",
      "`storeContract` takes a function that opens the store.",
      "Write `for (const { name, run } of storeContract(() => openMyStore())) test(name, run);`.",
    );
  const inTurn = pLimit(1);
  const clauses = {
    ...COMMIT_CLAUSES,
    ...THING_CLAUSES,
    ...RECORD_CLAUSES,
    ...(oneWriter && WRITER_CLAUSES),
  };
  return Object.entries(clauses).map(([name, test]) => ({
    name,
    run: () => inTurn(() => Trial.run(open, test)),
  }));
}
