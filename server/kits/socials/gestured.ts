import { defineEvent, defineTrigger, type Thing } from "hearthwild";

/** Someone has used a social. It reaches the target or, if there is none, the room. */
export const Gestured = defineEvent<{
  readonly actor: Thing;
  /** Its name: "bow". */
  readonly social: string;
  readonly target: Thing | undefined;
}>("hearthwild.gestured");

export const gestured = defineTrigger({
  name: "gestured",
  summary:
    "Someone has aimed a social at it, or in a room at nobody. `says` tests the social's name",
  listen: (on, fire) =>
    on(Gestured, ({ actor, social, target = actor.parent }) => {
      if (target) fire(target, { actor, words: social });
    }),
});
