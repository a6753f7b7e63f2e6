import { DIRECTIONS } from "hearthwild/protocol";
import { z } from "zod";
import { flagValue, setFlag } from "../../engine/chains/flags.ts";
import { defineHandler, type Handler } from "../../engine/chains/handler.ts";
import { lineChoices, pickLine } from "../../engine/chains/lines.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { roomReference } from "../../engine/schema/marks.ts";
import { announce } from "../../engine/text/announce.ts";
import { prose, text, the } from "../../engine/text/text.ts";
import { categoryOf } from "../characters/category.ts";
import { Player } from "../characters/player.ts";
import { doorOf, exitToward } from "../space/exit.ts";
import { Places } from "../space/places.ts";
import { roomOf } from "../space/room.ts";
import { Lockable } from "./lockable.ts";

export const itemHandlers: readonly Handler[] = [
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
      const news = args.open ? "swings open" : "unlocks with a click";
      for (const side of lock.thing.parents)
        announce(roomOf(side), text`${the(lock.thing)} ${news}.`);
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

function spillAndDestroy(thing: Thing, onto: Thing): void {
  for (const inside of thing.children)
    inside.placeIn(categoryOf(inside) === "item" ? onto : (roomOf(onto) ?? onto));
  thing.destroy();
}
