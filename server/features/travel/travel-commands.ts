import { BEARINGS, DIRECTIONS, isDirection, type Way } from "hearthwild/protocol";
import { type Command, defineCommand } from "../../engine/commands/command.ts";
import { needsArgs } from "../../engine/commands/guards.ts";
import { withoutLeading } from "../../engine/commands/parser.ts";
import { languageOf } from "../../engine/core/readers.ts";
import { tellReason } from "../../engine/core/reasons.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { smallWords } from "../../engine/words/language.ts";
import { handOn } from "../characters/hand-on.ts";
import { wayIn, wholeWayIn } from "../space/exit-names.ts";
import { exitLabel, exitsSeenBy, exitView, placeBeyond } from "../views/exit-views.ts";
import { walk } from "./move.ts";
import { travelSays } from "./travel-sentences.ts";

function travel(actor: Thing, direction: Way): void {
  const refusal = walk(actor, direction);
  // Told, not thrown: whoever barred the way may have said or done something that should stand.
  tellReason(actor, refusal);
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

export const go = defineCommand({
  name: "go",
  aliases: ["walk"],
  usage: ["go DIRECTION", "go EXIT"],
  topic: "moving",
  help: "Takes an exit. The direction alone does the same: `north`, or just `n`. So does the name of an exit that has one.",
  guards: [needsArgs(travelSays.whichWay())],
  run(context) {
    const { world, actor, args } = context;
    const language = languageOf(world);
    const toward = withoutLeading(args, smallWords(language, "to"));
    const typed = withoutLeading(toward, smallWords(language, "the"));
    const way = wholeWayIn(actor, args) ?? wayIn(actor, typed) ?? refuse(travelSays.noWay());
    if (isDirection(way)) handOn(context, way);
    else travel(actor, way);
  },
});

const exits = defineCommand({
  name: "exits",
  topic: "moving",
  quiet: true,
  help: "Lists the ways out of here, and where they lead.",
  run({ actor, room }) {
    const all = exitsSeenBy(actor, room);
    if (all.length === 0) actor.tell(travelSays.noWayOut());
    for (const exit of all) {
      const view = exitView(actor, exit);
      const label = exitLabel(view);
      const place = placeBeyond(actor, exit);
      actor.tell(view.door?.closed ? [label] : travelSays.exit({ exit: label, place }));
    }
  },
});

export const travelCommands: readonly Command[] = [...directionCommands, go, exits];
