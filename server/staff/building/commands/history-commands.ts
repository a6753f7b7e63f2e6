import ms from "ms";
import type { Command } from "../../../engine/commands/command.ts";
import { firstWord } from "../../../engine/commands/parser.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import { capitalized } from "../../../engine/words/english.ts";
import { styled, text } from "../../../engine/words/spans.ts";
import { foldName } from "../../../features/characters/names.ts";
import { usernameOf } from "../../../features/characters/player.ts";
import { hasRole } from "../../../features/characters/roles.ts";
import { parseCount } from "../../../features/matching/phrase.ts";
import { readIdentity } from "../../moderation/authority.ts";
import { buildingCommand } from "../editing/build.ts";
import { historyOf, MAX_UNDOS } from "../editing/history.ts";
import {
  Irreversible,
  nextEntry,
  Obstructed,
  takeBack,
  WAYS_BACK,
  type WayBack,
} from "../editing/take-back.ts";

const ENTRIES_SHOWN = 20;

const undo = reversing(
  "undo",
  `Takes back your last building command, or several. Your last ${MAX_UNDOS} are kept, even across restarts. It is refused if it would overwrite someone's later change, or take what a player holds. Then, anyway does all the rest and leaves the player's things alone, and skip forgets that command so that you can go further back.`,
);

const redo = reversing(
  "redo",
  "Does again what you have undone, until you build something else. It is refused for the same reasons as `help @undo` gives.",
);

const history = buildingCommand({
  name: "@history",
  usage: ["@history NAME [COUNT]", "@history [COUNT]"],
  help: "Lists your latest building commands, and those that you have undone. With a whole login name, a moderator reads anyone's, offline too.",
  run({ world, actor, args }) {
    const [name, number] = /^\p{L}/u.test(args) ? firstWord(args) : [usernameOf(actor), args];
    const isOwn = foldName(name) === foldName(usernameOf(actor));
    if (!isOwn && !hasRole(actor, "moderator"))
      refuse("Only a moderator can read another's history. For your own, say: @history [COUNT]");
    const [builder] = isOwn ? [actor] : readIdentity(world, name);
    const count = number === "" ? ENTRIES_SHOWN : parseCount(number);
    const { done, undone } = historyOf({ world, id: builder.id });
    const entries = [...done.slice(-count), ...undone.toReversed().slice(0, count)];
    if (entries.length === 0)
      actor.tell(`${isOwn ? "You have" : `${builder.name} has`} built nothing yet.`);
    for (const entry of entries) {
      const age = ms(Math.max(1000, world.clock.now() - entry.at), { long: true });
      const note = `(${age} ago${undone.includes(entry) ? ", undone" : ""})`;
      actor.tell(text`${entry.number}. ${entry.line} ${styled("muted", note)}`);
    }
  },
});

export const historyCommands: readonly Command[] = [undo, redo, history];

function reversing(way: WayBack, help: string): Command {
  const name = `@${way}`;
  return buildingCommand({
    name,
    usage: [`${name} anyway`, `${name} skip`, `${name} [COUNT]`],
    help,
    run({ actor, args }) {
      const word = args.toLowerCase();
      const available = historyOf(actor)[WAYS_BACK[way].from].length;
      if (available === 0) refuse(`You have nothing to ${way}.`);
      if (!/^(anyway|skip|\d*)$/.test(word)) refuse("Give a count, or anyway, or skip.");
      const count = /\d/.test(word) ? Math.min(parseCount(word), available) : 1;
      const option = word === "anyway" || word === "skip" ? word : undefined;
      for (let done = 0; done < count; done += 1) {
        const line = nextEntry(actor, way)?.line;
        try {
          const past = takeBack(actor, way, option) ? WAYS_BACK[way].past : "forgotten";
          actor.tell(`${capitalized(past)}: ${line}`);
        } catch (error) {
          if (!(error instanceof Irreversible)) throw error;
          refuse(`${error.message} ${cureFor(error, way, done)}`);
        }
      }
    },
  });
}

/** `done` is how many had been taken back by then, all of which the refusal puts back. */
function cureFor(error: Irreversible, way: WayBack, done: number): string {
  if (done > 0) return `Nothing was ${WAYS_BACK[way].past}, but @${way} ${done} would work.`;
  const skip = `@${way} skip passes over it.`;
  return error instanceof Obstructed
    ? `@${way} anyway does the rest and leaves that alone, and ${skip}`
    : skip;
}
