import { z } from "zod";
import { flagValue, setFlag } from "../../engine/chains/flags.ts";
import { defineHandler, type Handler } from "../../engine/chains/handler.ts";
import { lineChoices, pickLine } from "../../engine/chains/lines.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { roomReference } from "../../engine/schema/marks.ts";
import { way } from "../../engine/schema/way.ts";
import { announce } from "../../engine/text/announce.ts";
import { tellAbout } from "../../engine/text/tell-about.ts";
import { the } from "../../engine/text/the.ts";
import { defineSentences } from "../../engine/words/sentences.ts";
import { prose } from "../../engine/words/spans.ts";
import { categoryOf } from "../characters/category.ts";
import { Player } from "../characters/player.ts";
import { doorOf, exitToward } from "../space/exit.ts";
import { Places } from "../space/places.ts";
import { roomOf } from "../space/room.ts";
import { doorSays } from "./door-sentences.ts";
import { announceDoor } from "./door-sight.ts";
import { Lockable, labelOfLock } from "./lockable.ts";

export const decaySays = defineSentences("decay", { gone: "{thing} crumbles away." });

export const itemHandlers: readonly Handler[] = [
  defineHandler({
    name: "unlock",
    summary: "Unlocks a door, or with no direction the Thing itself",
    args: {
      direction: way.optional(),
      room: roomReference.optional().describe("By default, its own room"),
      open: z.boolean().default(false).describe("Opens it too"),
    },
    run({ world, self, part, args }) {
      const room = args.room === undefined ? roomOf(self) : world.use(Places).peek(args.room);
      const exit = room && args.direction ? exitToward(room, args.direction)?.thing : undefined;
      const lock = (args.direction ? exit && doorOf(exit) : (part ?? self))?.find(Lockable);
      if (!lock || !(lock.state.locked || (args.open && lock.state.closed))) return false;
      lock.update({ locked: false, closed: !args.open });
      const news = doorSays[args.open ? "opensItself" : "unlocksItself"]({
        thing: labelOfLock(lock),
      });
      for (const side of lock.thing.parents) announceDoor(lock.thing, roomOf(side), news);
    },
  }),

  defineHandler({
    name: "decay",
    wholeOnly: true,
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
        : decaySays.gone({ thing: the(self) });
      tellAbout(self.parent, self, message);
      announce(self.parent, message, { about: self });
      spillAndDestroy(self, self.parent);
      return true;
    },
  }),
];

/**
 * Ends a Thing, but not what it holds. Items go `onto` another Thing, and what cannot be carried goes
 * to that Thing's room.
 *
 * @example
 * ```ts
 * spillAndDestroy(thing, room);
 * ```
 */
export function spillAndDestroy(thing: Thing, onto: Thing): void {
  for (const inside of thing.children)
    inside.placeIn(categoryOf(inside) === "item" ? onto : (roomOf(onto) ?? onto));
  thing.destroy();
}
