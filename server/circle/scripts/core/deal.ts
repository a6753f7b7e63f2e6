import { FlagChanged, type Thing } from "hearthwild";
import type { Run } from "./run.ts";
import { thingWithId, uidOf } from "./targets.ts";

// `@restore` keeps the flags that a player got in the same turn as a gift, so that the gift cannot be earned
// twice. A script may wait before it gives, so it remembers its flags, in locals that no script can mention.

const FLAG = ".flag";

export function noteFlag(run: Run, player: Thing, flag: string): void {
  run.locals.set(`${FLAG} ${uidOf(player)} ${flag}`, "");
}

/** Makes what a script set before its wait part of this turn's deal too. */
export function resumeDeal(run: Run): void {
  for (const local of run.locals.keys()) {
    const [sort, uid = "", name = ""] = local.split(" ");
    const thing = sort === FLAG ? thingWithId(run, uid) : undefined;
    if (thing) run.world.events.publish(FlagChanged, { thing, name }, []);
  }
}
