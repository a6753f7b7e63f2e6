import {
  Adding,
  announce,
  create,
  defineBehavior,
  type KindSpec,
  type Thing,
  text,
  the,
  z,
} from "hearthwild";

const DECAY_MS = 3 * 60_000;

export const Corpse = defineBehavior({
  name: "corpse",
  internal: true,
  /** The ids of what decays with it. No player has ever owned these, since a corpse takes nothing in. */
  state: { perishable: z.array(z.string()) },
  created: (self) => self.schedule("decay", self.world.ticksIn(DECAY_MS)),
  listen(on) {
    on(Adding, (_self, { cancel }) => cancel("Let the dead be."));
  },
  timers: {
    decay({ thing: corpse, state }) {
      const ground = corpse.parent;
      if (!ground) return;
      announce(ground, text`${the(corpse)} crumbles away.`);
      for (const item of corpse.children)
        if (!state.perishable.includes(item.id)) item.placeIn(ground);
      corpse.destroy();
    },
  },
});

export const corpseKind: KindSpec = {
  is: "fixture",
  keywords: ["corpse", "body", "remains"],
  behaviors: { container: {} },
};

/** Lays a corpse where someone fell. What it holds outlasts it, apart from `perishable`. */
export function leaveCorpse(
  fallen: Thing,
  items: readonly Thing[],
  perishable: readonly Thing[] = [],
): Thing {
  const corpse = create("corpse", fallen.parent ?? fallen, {
    name: `the corpse of ${fallen.name}`,
  });
  corpse.attach(Corpse, { perishable: perishable.map(({ id }) => id) });
  for (const item of items) item.placeIn(corpse);
  return corpse;
}
