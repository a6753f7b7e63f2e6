import type { Command } from "../../engine/commands/command.ts";
import { type Offer, offers } from "../../engine/commands/offers.ts";
import { commandsOf } from "../../engine/commands/registry.ts";
import { filterAlike } from "../../engine/core/alike.ts";
import { visibleTo } from "../../engine/core/perception.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { wordsOf } from "../../engine/words/english.ts";
import { hasRole } from "../characters/roles.ts";
import { findAll } from "./matcher.ts";
import { withinReach } from "./searches.ts";

/** All that may bring an actor one of some commands. A place does so even in the dark. */
function sourcesOf(actor: Thing, commands: readonly Command[]): Thing[] {
  const offersOne = (thing: Thing): boolean => commands.some((command) => offers(thing, command));
  const atHand = visibleTo(actor, filterAlike(withinReach(actor).candidates, offersOne));
  return [...atHand, ...actor.ancestors.filter(offersOne)];
}

/** Of several levers, `pull` goes to the one that the line names, or else the first. */
export function findOffer(
  actor: Thing,
  commands: readonly Command[],
  args: string,
): Offer | undefined {
  const candidates = sourcesOf(actor, commands);
  const named = (typed: string): readonly Thing[] =>
    findAll(typed, { actor, candidates, missing: String });
  const [first] = candidates;
  const source =
    candidates.length > 1 && args !== ""
      ? (named(args)[0] ?? wordsOf(args).slice(0, 8).flatMap(named)[0] ?? first)
      : first;
  const command = source && commands.find((each) => offers(source, each));
  return command && { command, source };
}

/** The commands that Things offer an actor where they are now. */
export function commandsAtHand(actor: Thing): Command[] {
  const offered = commandsOf(actor.world).offered.filter(({ role }) =>
    hasRole(actor, role ?? "player"),
  );
  const sources = offered.length > 0 ? sourcesOf(actor, offered) : [];
  return offered.filter((command) => sources.some((source) => offers(source, command)));
}
