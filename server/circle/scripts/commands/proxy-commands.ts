import { canSee, Player, type Thing } from "hearthwild";
import { profileOf } from "hearthwild/rpg";
import { nextArgument, roomNamed, type ScriptCommand, victimOf } from "../core/arguments.ts";
import { Run, sortOf } from "../core/run.ts";
import { charactersIn, hereOf } from "../core/targets.ts";
import { typeAs } from "../typing/type-as.ts";

/** `at` and `force`, which carry out the rest of their line by `runLine`. */
export function proxyCommands(runLine: ScriptCommand): Record<"at" | "force", ScriptCommand> {
  return {
    at(run, args) {
      const [where, line] = nextArgument(args);
      const [room, before] = [roomNamed(run, where), run.elsewhere];
      if (!room) return;
      run.elsewhere = room;
      try {
        runLine(run, line);
      } finally {
        run.elsewhere = before;
      }
    },

    force(run, args) {
      const [name, line] = nextArgument(args);
      const victims = name.toLowerCase() === "all" ? everyoneFor(run) : [victimOf(run, name)];
      for (const victim of victims) {
        if (!victim?.parent || victim === run.self) continue;
        if (victim.has(Player)) typeAs(run, victim, line);
        else runLine(new Run(victim, { ...run.progress, locals: [...run.locals] }), line);
      }
    },
  };
}

/** A mobile's `all` is only the players whom it sees and outranks. */
function everyoneFor(run: Run): Thing[] {
  const [{ self }, here] = [run, hereOf(run)];
  const obeys = (each: Thing): boolean =>
    each.has(Player) && canSee(self, each) && profileOf(each).level < profileOf(self).level;
  return (here ? charactersIn(here) : []).filter(
    (each) => sortOf(self) !== "mobile" || obeys(each),
  );
}
