import type { Command, CommandContext } from "../../../engine/commands/command.ts";
import type { Problem } from "../../../engine/compiler/definitions.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { tellWarnings } from "./builders-words.ts";
import { checkTyped } from "./check-typed.ts";
import { remember } from "./history.ts";
import { didAnything, perform, requirePermission, type Work } from "./perform.ts";

export function buildingCommand(command: Omit<Command, "topic" | "role">): Command {
  return { ...command, topic: "building", role: "builder" };
}

interface Built {
  readonly isNew: boolean;
  readonly warnings: readonly Problem[];
}

/** Checks a builder's work, does it, and adds it to their history as `line`. */
export function buildAs(builder: Thing, line: string, work: Work): Built {
  const { edits: typed = new Map() } = work;
  requirePermission(builder, typed);
  const { edits, warnings } = checkTyped(builder, typed);
  const record = perform(builder, { ...work, edits }, line);
  const isNew = didAnything(record);
  if (isNew) remember(builder, line, record);
  return { isNew, warnings };
}

/** As `buildAs`, for a command. */
export function build({ actor, verb, args }: CommandContext, work: Work): void {
  const { isNew, warnings } = buildAs(actor, `${verb} ${args}`, work);
  tellWarnings(actor, warnings);
  if (!isNew) actor.tell("That is how it was built already, so this adds nothing to undo.");
}
