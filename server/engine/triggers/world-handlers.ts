import { DIRECTIONS } from "hearthwild/protocol";
import { z } from "zod";
import { draftOf } from "../authoring/draft-marks.ts";
import type { Thing } from "../core/thing.ts";
import { Lockable } from "../items/lockable.ts";
import { breed, makeCounted } from "../offspring/breed.ts";
import { familyFor, mayHaveMore } from "../offspring/tally.ts";
import { Player } from "../players/player.ts";
import { asList, destination, kindToMake, oneOrMany, roomReference } from "../schema/marks.ts";
import { doorOf, exitToward } from "../space/exit.ts";
import { move } from "../space/move.ts";
import { Places } from "../space/places.ts";
import { Room, roomOf } from "../space/room.ts";
import { announce } from "../text/announce.ts";
import { categoryOf } from "../text/category.ts";
import { capitalized, definite } from "../text/english.ts";
import { prose, text, the } from "../text/text.ts";
import { clearFlag, flag, flagValue, setFlag } from "./flags.ts";
import { defineHandler, type Handler } from "./handler.ts";
import { lineChoices, pickLine } from "./lines.ts";

const who = z.enum(["self", "actor"]);

export const worldHandlers: readonly Handler[] = [
  defineHandler({ name: "stop", summary: "Ends the chain", run: () => true }),

  defineHandler({
    name: "block",
    summary: "Keeps the actor from leaving, and ends the chain",
    on: ["leaving"],
    args: {
      text: lineChoices.optional(),
      direction: z.enum(DIRECTIONS).optional().describe("Block this way only"),
    },
    run(context) {
      const { self, args, direction, cancel } = context;
      if (args.direction !== undefined && args.direction !== direction) return false;
      cancel?.(
        args.text
          ? pickLine(context, args.text)
          : `${self.has(Room) ? "Something" : capitalized(definite(self.name))} bars your way.`,
      );
      return true;
    },
  }),

  defineHandler({
    name: "set_flag",
    summary: "Sets and clears flags. A quest keeps its progress on the actor",
    args: {
      who: who.default("self"),
      flag: oneOrMany(flag).optional(),
      clear: oneOrMany(flag).optional(),
    },
    run(context) {
      const subject = context[context.args.who];
      if (!subject) return false;
      for (const name of asList(context.args.clear)) clearFlag(subject, name);
      for (const written of asList(context.args.flag)) setFlag(subject, written);
    },
  }),

  defineHandler({
    name: "spawn",
    summary: "Makes a new Thing in the room",
    args: {
      kind: kindToMake,
      room: roomReference.optional().describe("By default, its own room"),
      max: z.int().min(1).default(10).describe("Does not apply if the room has this many already"),
      text: lineChoices
        .optional()
        .describe("What the room reads, in place of the news that it appears"),
    },
    run(context) {
      const { world, self, actor, args } = context;
      const room = args.room === undefined ? roomOf(self) : world.use(Places).peek(args.room);
      if (!room || room.children.filter((thing) => thing.is(args.kind)).length >= args.max)
        return false;
      const made = spawn(self, args.kind, room, actor);
      if (!made) return false;
      announce(room, args.text ? prose(pickLine(context, args.text)) : text`${made} appears.`);
    },
  }),

  defineHandler({
    name: "teleport",
    summary: "Sends someone to another room, if nothing forbids it",
    args: { to: destination, who: who.default("actor") },
    run(context) {
      const mover = context[context.args.who];
      const to = mover?.parent?.has(Room)
        ? context.world.use(Places).reach(context.args.to, mover)
        : undefined;
      if (!mover || !to || move(mover, to) !== undefined) return false;
    },
  }),

  defineHandler({
    name: "unlock",
    summary: "Unlocks a door, or with no direction the Thing itself",
    args: {
      direction: z.enum(DIRECTIONS).optional(),
      room: roomReference.optional().describe("By default, its own room"),
      open: z.boolean().default(false).describe("Opens it too"),
    },
    run({ world, self, args }) {
      const room = args.room === undefined ? roomOf(self) : world.use(Places).peek(args.room);
      const exit = room && args.direction && exitToward(room, args.direction)?.thing;
      const lock = (args.direction ? exit && doorOf(exit) : self)?.find(Lockable);
      if (!lock || !(lock.state.locked || (args.open && lock.state.closed))) return false;
      lock.update({ locked: false, closed: !args.open });
      for (const side of lock.thing.parents)
        announce(
          roomOf(side),
          text`${the(lock.thing)} ${args.open ? "swings open" : "unlocks with a click"}.`,
        );
    },
  }),

  defineHandler({
    name: "decay",
    summary:
      "Counts down the flag `decay=N`. At 0 the Thing is gone, and what it held is left behind",
    args: { text: lineChoices.optional() },
    run(context) {
      const { self, args } = context;
      const counter =
        ["decay", "decay/decay"].find((name) => flagValue(self, name) !== undefined) ?? "decay";
      const left = Number(flagValue(self, counter) ?? 1) - 1;
      if (left > 0) return setFlag(self, `${counter}=${left}`);
      if (!self.parent || self.has(Player) || !roomOf(self.parent)) return false;
      const message = args.text
        ? prose(pickLine(context, args.text))
        : text`${the(self)} crumbles away.`;
      self.parent.tell(message);
      announce(self.parent, message);
      spillAndDestroy(self, self.parent);
      return true;
    },
  }),
];

/** What a player causes counts against that player, so that nobody can use a lever up for the others. */
function spawn(maker: Thing, kind: string, room: Thing, actor?: Thing): Thing | undefined {
  if (draftOf(maker) && room.area !== maker.area) return undefined;
  if (!actor?.has(Player)) return breed(maker, kind, room);
  const family = familyFor(actor, kind);
  return mayHaveMore(maker.world, family) ? makeCounted(family, kind, room) : undefined;
}

function spillAndDestroy(thing: Thing, onto: Thing): void {
  for (const inside of thing.children)
    inside.placeIn(categoryOf(inside) === "item" ? onto : (roomOf(onto) ?? onto));
  thing.destroy();
}
