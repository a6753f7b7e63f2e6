import { BEARINGS, DIRECTIONS, type Direction, parseDirection } from "hearthwild/protocol";
import { type Command, defineCommand } from "../../engine/commands/command.ts";
import { needsArgs } from "../../engine/commands/guards.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { text } from "../../engine/text/text.ts";
import { destinationOf, exitsOf } from "../space/exit.ts";
import { exitLabel, exitView } from "../views/exit-views.ts";
import { NO_WAY, walk } from "./move.ts";

function travel(actor: Thing, direction: Direction): void {
  const refusal = walk(actor, direction);
  // Told, not thrown: whoever barred the way may have said or done something that should stand.
  if (refusal !== undefined) actor.tell(refusal, "error");
}

const directionCommands = DIRECTIONS.map((direction) =>
  defineCommand({
    name: direction,
    aliases: [BEARINGS[direction].short],
    topic: "moving",
    help: `Takes the exit that leads ${direction}.`,
    run: ({ actor }) => travel(actor, direction),
  }),
);

const go = defineCommand({
  name: "go",
  aliases: ["walk"],
  usage: "go DIRECTION",
  topic: "moving",
  help: "Takes an exit. The direction alone does the same: `north`, or just `n`.",
  guards: [needsArgs("Go which way?")],
  run: ({ actor, args }) =>
    travel(actor, parseDirection(args.replace(/^(to )?(the )?/i, "")) ?? refuse(NO_WAY)),
});

const exits = defineCommand({
  name: "exits",
  topic: "moving",
  help: "Lists the ways out of here, and where they lead.",
  run({ actor, room }) {
    const all = exitsOf(room);
    if (all.length === 0) actor.tell("There is no way out of here.");
    for (const exit of all) {
      const view = exitView(exit);
      const label = exitLabel(view);
      const beyond = destinationOf(exit)?.name ?? "unknown ground";
      actor.tell(view.door?.closed ? label : text`${label}: ${beyond}`);
    }
  },
});

export const travelCommands: readonly Command[] = [...directionCommands, go, exits];
