import { defineTrigger, type Trigger } from "../../engine/chains/trigger.ts";
import { Examined } from "./look.ts";
export const viewTriggers: readonly Trigger[] = [
  defineTrigger({
    name: "examined",
    summary: "Someone has looked at it",
    listen: (on, fire) =>
      on(Examined, ({ actor, thing }) => void fire(thing, { actor, item: thing })),
  }),
];
