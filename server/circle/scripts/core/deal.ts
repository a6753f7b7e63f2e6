import { FlagChanged, HandedOut, type Thing } from "hearthwild";
import type { Run } from "./run.ts";
import { thingWithId, uidOf } from "./targets.ts";

// `@restore` keeps the flags that a player got in the same turn as a gift, so that the gift cannot be earned
// twice. A script may wait between the two, so it remembers both, in locals that no script can mention.

const [FLAG, GIFT] = [".flag", ".gift"];

/** Makes what a script gave them before a wait part of this turn's deal too. */
export function noteFlag(run: Run, player: Thing, flag: string): void {
  run.locals.set(`${FLAG} ${uidOf(player)} ${flag}`, "");
  for (const [uid, gift] of notesOf(run, GIFT)) {
    const item = uid === uidOf(player) ? thingWithId(run, gift) : undefined;
    if (item) run.world.events.publish(HandedOut, { receiver: player, item, isNew: false }, []);
  }
}

export function noteGift(run: Run, player: Thing, gift: Thing): void {
  run.locals.set(`${GIFT} ${uidOf(player)} ${uidOf(gift)}`, "");
}

/** Makes what a script set before its wait part of this turn's deal too. */
export function resumeDeal(run: Run): void {
  for (const [uid, name] of notesOf(run, FLAG)) {
    const thing = thingWithId(run, uid);
    if (thing) run.world.events.publish(FlagChanged, { thing, name }, []);
  }
}

function notesOf({ locals }: Run, wanted: string): [player: string, what: string][] {
  return [...locals.keys()].flatMap((local) => {
    const [sort, player = "", what = ""] = local.split(" ");
    return sort === wanted ? [[player, what]] : [];
  });
}
