import { defineTrigger, type Trigger } from "../../engine/chains/trigger.ts";
import { witnesses } from "../space/witnesses.ts";
import { Reconnected } from "./connecting.ts";

export const playerTriggers: readonly Trigger[] = [
  defineTrigger({
    name: "reconnected",
    summary:
      "A player has come back to a character who stayed in the room, as after a reload of the page",
    listen: (on, fire) =>
      on(Reconnected, ({ player: actor }) => {
        for (const self of witnesses("reconnected", actor.parent, actor)) fire(self, { actor });
      }),
  }),
];
