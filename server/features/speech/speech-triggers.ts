import { runChain } from "../../engine/chains/run-chain.ts";
import { defineTrigger, type Trigger } from "../../engine/chains/trigger.ts";
import { roomOf } from "../space/room.ts";
import { witnesses } from "../space/witnesses.ts";
import { Spoke } from "./speech.ts";
import { Asked } from "./talk.ts";
export const speechTriggers: readonly Trigger[] = [
  defineTrigger({
    name: "heard",
    summary: "Someone else in the room has said something",
    listen: (on, fire) =>
      on(Spoke, ({ speaker, words }) => {
        const occasion = { actor: speaker, words };
        for (const self of witnesses("heard", roomOf(speaker), speaker)) fire(self, occasion);
      }),
  }),
  defineTrigger({
    name: "asked",
    summary:
      "Someone has turned to it with `talk` or `ask`. If nothing applies, it is `heard` by this Thing alone",
    listen: (on, fire) =>
      on(Asked, ({ actor, listener, topic, answered }) => {
        const occasion = { actor, words: topic ?? "hello" };
        if (fire(listener, occasion) || runChain(listener, "heard", occasion)) answered();
      }),
  }),
];
