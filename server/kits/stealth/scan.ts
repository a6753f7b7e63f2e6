import {
  canSee,
  defineCommand,
  destinationOf,
  draftOf,
  type ExitBehavior,
  exitName,
  exitsOf,
  filterAlike,
  isCharacter,
  isSo,
  Lockable,
  listThings,
  refuse,
  type TextPiece,
  type Thing,
  the,
  visibleTo,
} from "hearthwild";
import { Combatant } from "hearthwild/rpg";
import { doorIn } from "./doors.ts";
import { notices } from "./hiding.ts";
import { attemptSays, scanSays } from "./stealth-sentences.ts";

export const scan = defineCommand({
  name: "scan",
  topic: "stealth",
  quiet: true,
  help: "Shows who is one step away, through each exit.",
  run({ actor, room }) {
    if (!canSee(actor, room)) refuse(attemptSays.unseen());
    const lines = exitsOf(room).flatMap((exit) => {
      const sight = canSee(actor, exit.thing) ? sightThrough(actor, exit) : undefined;
      return sight ? [scanSays.line({ way: exitName(exit), sight })] : [];
    });
    for (const line of lines) actor.tell(line);
    if (lines.length === 0) actor.tell(scanSays.nobody());
  },
});

function sightThrough(actor: Thing, exit: ExitBehavior): TextPiece | undefined {
  const beyond = destinationOf(exit);
  const door = doorIn(actor, exit);
  const { closed, locked } = door?.find(Lockable)?.state ?? {};
  if (door && (closed || locked)) return scanSays.shut({ door: the(door) });
  if (!beyond || (draftOf(beyond) && draftOf(beyond) !== draftOf(actor))) return undefined;
  if (isSo("dark", beyond) || !canSee(actor, beyond)) return scanSays.dark();
  const there = visibleTo(actor, filterAlike(beyond.children, isSomeone));
  const noticed = there.filter((character) => character !== actor && notices(actor, character));
  return noticed.length > 0 ? listThings(noticed) : undefined;
}

function isSomeone(thing: Thing): boolean {
  return isCharacter(thing) || thing.has(Combatant);
}
