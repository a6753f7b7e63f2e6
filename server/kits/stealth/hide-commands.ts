import {
  act,
  type Command,
  canSee,
  defineCommand,
  exitToward,
  handOn,
  isSo,
  needsArgs,
  refuse,
  type Thing,
  wayIn,
} from "hearthwild";
import { beginAttempt, roll, sneaking } from "./attempts.ts";
import { conceal, emerge, Hiding, PLAIN_SIGHT, Sneakers } from "./hiding.ts";
import { hideSays } from "./stealth-sentences.ts";

const COVER_OF_DARKNESS = 4;

const hide = defineCommand({
  name: "hide",
  topic: "stealth",
  quiet: true,
  help: "Tries to slip out of sight. You may look about and `sneak`, but acting, speaking or fighting shows you again.",
  run({ actor, args }) {
    if (args !== "") refuse(hideSays.onlyYourself());
    if (actor.has(Hiding)) refuse(hideSays.already());
    beginAttempt(actor, "hide");
    if (triesToHide(actor)) actor.tell(hideSays.you());
    else act(actor, hideSays.fail(), hideSays.fails({ actor }));
  },
});

const unhide = defineCommand({
  name: "unhide",
  topic: "stealth",
  quiet: true,
  help: "Comes out of hiding.",
  run({ actor }) {
    if (!actor.has(Hiding)) refuse(hideSays.notHidden());
    emerge(actor);
  },
});

const sneak = defineCommand({
  name: "sneak",
  usage: "sneak DIRECTION",
  topic: "stealth",
  quiet: true,
  help: "Tries to take an exit unseen, and to arrive hidden. Each step may give you away.",
  guards: [needsArgs(hideSays.whichWay())],
  run(context) {
    const { world, actor, room, args } = context;
    const way = wayIn(actor, args);
    const exit = way === undefined ? undefined : exitToward(room, way);
    if (!exit || !canSee(actor, exit.thing)) refuse(hideSays.noWay());
    if (!actor.has(Hiding)) beginAttempt(actor, "hide");
    if (!triesToHide(actor)) {
      actor.tell(hideSays.stumble());
      emerge(actor);
    }
    // As `go`, so that all a game's rules for walking hold.
    const sneakers = world.use(Sneakers);
    world.journal.add(sneakers, actor);
    handOn(context, "go", args);
    world.journal.remove(sneakers, actor);
  },
});

export const hideCommands: readonly Command[] = [hide, unhide, sneak];

function triesToHide(actor: Thing): boolean {
  const score = roll(actor, sneaking) + (isSo("dark", actor) ? COVER_OF_DARKNESS : 0);
  if (score >= PLAIN_SIGHT) conceal(actor, score);
  return score >= PLAIN_SIGHT;
}
