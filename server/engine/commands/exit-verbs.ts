import { defineService } from "../core/service.ts";
import type { Thing } from "../core/thing.ts";
import type { Claim, FoundCommand } from "./registry.ts";

/** The names of exits, which are verbs in their own room only. */
export interface ExitVerbFinder {
  /** Those that an actor can see. */
  seenBy(actor: Thing): readonly string[];
  /** The command that takes the exit which a line means, if it means one. */
  read(
    actor: Thing,
    line: string,
    claimOn: (typed: string) => Claim | undefined,
  ): (FoundCommand & { readonly args: string }) | undefined;
}

export const ExitVerbs = defineService<ExitVerbFinder>(() => ({
  seenBy: () => [],
  read: () => undefined,
}));
