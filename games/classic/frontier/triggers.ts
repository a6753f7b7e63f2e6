import { defineEvent, defineTrigger, type Thing, type Trigger } from "hearthwild";

const SUMMARIES = {
  discovered: "A character has come to this landmark, ruin or lair for their first time",
  place_named: "Its discoverer has named this place",
  ruin_delved: "A character has had this ruin's reward",
  lair_cleared: "The last creature of this lair has fallen. Runs for each one credited",
  camped: "A character has pitched their camp here",
};

type Exploit = keyof typeof SUMMARIES;

const Achieved = defineEvent<{
  readonly exploit: Exploit;
  readonly actor: Thing;
  readonly room: Thing;
}>("classic-frontier-exploit");

/** Each fires on the room. */
export const frontierTriggers: readonly Trigger[] = Object.entries(SUMMARIES).map(
  ([name, summary]) =>
    defineTrigger({
      name,
      summary,
      listen: (on, fire) =>
        on(Achieved, ({ exploit, actor, room }) => {
          if (exploit === name) fire(room, { actor });
        }),
    }),
);

export function achieve(actor: Thing, exploit: Exploit, room: Thing): void {
  room.publish(Achieved, { exploit, actor, room });
}
