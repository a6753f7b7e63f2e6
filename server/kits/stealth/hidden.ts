import {
  Altered,
  type Behavior,
  defineBehavior,
  doorOf,
  Exit,
  Moved,
  Player,
  type Thing,
  wording,
  z,
} from "hearthwild";

const state = {
  difficulty: z.int().default(10).describe("What a d20 plus alertness must reach to find it"),
  clue: z
    .array(z.string().min(1))
    .default([])
    .describe("Words that find it with no roll, as in `search rug`"),
  found: wording(500).optional().describe("What its finder reads"),
};

export type Secret = Behavior<typeof state>;

/** Its Thing, exit or door is seen only by those who have found it. */
export const Hidden = defineBehavior({
  name: "hearthwild.hidden",
  summary: "Is seen only by those who have found it with `search`",
  wholeOnly: true,
  state,
  listen(on) {
    on(Moved, ({ thing }, { thing: moved }) => {
      if (moved === thing && thing.ancestors.some((holder) => holder.has(Player))) unhide(thing);
    });
  },
});

/** What hides a Thing. A hidden door hides the exits on both its sides. */
export function secretOf(thing: Thing): Secret | undefined {
  return thing.find(Hidden) ?? (thing.has(Exit) ? doorOf(thing)?.find(Hidden) : undefined);
}

/** Lets everyone see it from now on. */
export function unhide(thing: Thing): void {
  const secret = thing.find(Hidden);
  if (!secret) return;
  thing.detach(secret);
  thing.publish(Altered, { thing });
}
