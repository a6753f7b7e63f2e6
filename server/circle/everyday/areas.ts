import { defineCommand, definitionsIn, refuse } from "hearthwild";
import { Zones } from "../numbers/zones.ts";
import { areaSays as says } from "./sentences.ts";

const LEVELS = /^(\d{1,9})(?:\s*-\s*(\d{1,9}))?$/;

export const areas = defineCommand({
  name: "areas",
  usage: ["areas LEVEL", "areas LOW-HIGH", "areas NAME", "areas"],
  topic: "moving",
  quiet: true,
  help: "Lists the zones that are open to players, with the levels that each was built for.",
  run({ world, actor, args }) {
    const [, low, high = low] = LEVELS.exec(args) ?? [];
    const [from, to] = [Math.min(Number(low), Number(high)), Math.max(Number(low), Number(high))];
    const found = [...definitionsIn(world, Zones).values()]
      .flatMap(({ listed, number }) => (listed ? { ...listed, number } : []))
      .filter(({ name, min = 0, max = Infinity }) =>
        low ? min <= to && from <= max : name.toLowerCase().includes(args.toLowerCase()),
      )
      .sort((a, b) => (a.min ?? 0) - (b.min ?? 0) || a.number - b.number);
    if (found.length === 0) refuse(says.none());
    actor.tell(says.heading({ count: found.length }));
    for (const { name, min, max } of found)
      if (max !== undefined) actor.tell(says.between({ name, min: min ?? 1, max }));
      else actor.tell(min === undefined ? says.anyLevel({ name }) : says.from({ name, min }));
  },
});
