import {
  act,
  announce,
  askToHandle,
  type Command,
  type CommandContext,
  canSee,
  defineCommand,
  destinationOf,
  doorOf,
  type ExitBehavior,
  exitsOf,
  findMany,
  findOne,
  handleEach,
  handOn,
  isCharacter,
  Lockable,
  maySpeak,
  nearby,
  needsArgs,
  refuse,
  type Thing,
  the,
  toPartWith,
  useUp,
} from "hearthwild";
import { targetOf } from "hearthwild/rpg";
import { hasBit } from "../../facts/facts.ts";
import { isAwake } from "../../facts/postures.ts";
import { allNamed } from "../core/targets.ts";
import { typingSays as says } from "./typing-sentences.ts";

/** Verbs that Circle's players and scripts expect. */
export const circleVerbs: readonly Command[] = [
  defineCommand({
    name: "junk",
    usage: "junk THING",
    topic: "things",
    exact: true,
    help: "Destroys something that you carry. You keep whatever was in it.",
    guards: [needsArgs(says.junkWhat())],
    run({ actor, args }) {
      if (/^(all|everything)$/i.test(args)) refuse(says.notAll());
      handleEach(actor, findMany(args, { ...toPartWith(actor), isFinal: true }), (item) => {
        // As when it is put away, the item has a say and the room has none.
        askToHandle(actor, "put", item);
        act(actor, says.youJunk({ item }), says.junks({ actor, item }));
        return useUp(actor, item);
      });
    },
  }),

  defineCommand({
    name: "assist",
    usage: "assist SOMEONE",
    topic: "fighting",
    help: "Joins someone's fight, on their side.",
    guards: [needsArgs(says.assistWhom())],
    run(context) {
      const ally = findOne(context.args, { ...nearby(context.actor), canActOn: isCharacter });
      const foe = targetOf(ally) ?? refuse(says.notFighting({ ally: the(ally) }));
      handOn(context, "kill", `#${foe.id}`);
    },
  }),

  defineCommand({
    name: "gossip",
    aliases: ["holler"],
    usage: "gossip WORDS",
    topic: "talking",
    quiet: true,
    help: "Speaks to everyone, as `chat` does.",
    guards: [needsArgs(says.gossipWhat())],
    run: (context) => handOn(context, "chat", context.args),
  }),

  defineCommand({
    name: "enter",
    usage: ["enter DOOR", "enter"],
    topic: "moving",
    help: "Goes through a door that you name, or else finds a way indoors.",
    run(context) {
      const { room, args } = context;
      if (args === "" && isIndoors(room)) refuse(says.inside());
      const fits = (exit: ExitBehavior): boolean =>
        args === ""
          ? opensOn(exit, true)
          : allNamed(args, [doorOf(exit.thing) ?? exit.thing]).length > 0;
      if (!goBy(context, fits)) refuse(says.noEntrance());
    },
  }),

  defineCommand({
    name: "leave",
    topic: "moving",
    help: "Finds a way outdoors.",
    run(context) {
      if (!isIndoors(context.room)) refuse(says.outside());
      if (!goBy(context, (exit) => opensOn(exit, false))) refuse(says.noWayOut());
    },
  }),
];

/** For when a mobile is on one side. Between players, a whisper is a `tell`. */
export function whisper(speaker: Thing, listener: Thing, words: string): void {
  if (!maySpeak(speaker)) return;
  speaker.tell(says.youWhisper({ listener: the(listener), words }), "tell");
  if (isAwake(listener)) listener.tell(says.whispersToYou({ speaker, words }), "tell");
  const onlookers = { about: speaker, except: [speaker, listener] };
  announce(speaker.parent, says.whispers({ speaker, listener }), onlookers);
}

function goBy(context: CommandContext, fits: (exit: ExitBehavior) => boolean): boolean {
  const exit = exitsOf(context.room).find(
    (each) => canSee(context.actor, each.thing) && fits(each),
  );
  if (exit) handOn(context, "go", exit.state.direction);
  return exit !== undefined;
}

function opensOn(exit: ExitBehavior, indoors: boolean): boolean {
  const [beyond, lock] = [destinationOf(exit), doorOf(exit.thing)?.find(Lockable)?.state];
  return beyond !== undefined && !lock?.closed && !lock?.locked && isIndoors(beyond) === indoors;
}

function isIndoors(room: Thing): boolean {
  return hasBit(room, "INDOORS");
}
