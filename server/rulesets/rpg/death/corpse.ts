import {
  Adding,
  announce,
  canSee,
  create,
  Destroyed,
  defineBehavior,
  defineSentences,
  endWithInstance,
  type KindSpec,
  listThings,
  Moved,
  nameFor,
  Player,
  plainWords,
  playersInWorld,
  type Thing,
  the,
  z,
} from "hearthwild";
import { playersIn } from "../narration/witnesses.ts";
import { lootSays } from "./loot-sentences.ts";
import { corpsesOf, forgetCorpse, forgetCorpses, noteCorpse, showCorpses } from "./own-corpses.ts";

export const corpseSays = defineSentences("rpg.corpse", {
  name: "the corpse of {fallen}",
  nameless: "a corpse",
  keywords: "corpse body remains",
  takesNothing: "Let the dead be.",
  crumbles: "{corpse} crumbles away.",
});

const DECAY_MS = 3 * 60_000;

export const Corpse = defineBehavior({
  name: "corpse",
  internal: true,
  state: {
    /** The ids of what decays with it. No player has ever owned these, since a corpse takes nothing in. */
    perishable: z.array(z.string()),
    /** The id of the player on whose map it is marked. */
    owner: z.string().optional(),
  },
  created: (self) => self.schedule("decay", self.world.ticksIn(DECAY_MS)),
  listen(on) {
    on(Adding, (_self, { cancel }) => cancel(corpseSays.takesNothing()));
    on(Moved, ({ world, state: { owner } }) => {
      if (owner) showCorpses(world, owner);
    });
    on(Destroyed, ({ thing, state: { owner } }) => {
      if (owner) forgetCorpse(thing, owner);
    });
  },
  timers: {
    decay({ thing: corpse, state }) {
      const ground = corpse.parent;
      if (!ground) return;
      announce(ground, corpseSays.crumbles({ corpse: the(corpse) }), { about: corpse });
      const left = corpse.children.filter(({ id }) => !state.perishable.includes(id));
      for (const item of left) item.placeIn(ground);
      for (const viewer of playersIn(ground))
        if (canSee(viewer, corpse) && left.some((item) => canSee(viewer, item)))
          viewer.tell(lootSays.left({ things: listThings(left) }));
      corpse.destroy();
    },
  },
});

/** The corpses of a player who is being erased bear their name, so they crumble, and leave what is in them. */
export function disownCorpses(player: Thing): void {
  for (const corpse of corpsesOf(player).map((thing) => thing.require(Corpse))) {
    corpse.update({ owner: undefined });
    corpse.schedule("decay", 1);
  }
  forgetCorpses(player);
}

/** Is it the corpse of a player, who may come back for what is in it? */
export function isPlayersCorpse(thing: Thing): boolean {
  return thing.find(Corpse)?.state.owner !== undefined;
}

/** Is it a corpse with something in it that anyone could see? It is asked itself, as a stranger would be. */
export function hasSpoils(thing: Thing): boolean {
  return thing.has(Corpse) && thing.children.some((item) => canSee(thing, item));
}

export const corpseKind: KindSpec = {
  is: "fixture",
  keywords: ["corpse", "body", "remains"],
  behaviors: { container: {} },
};

/**
 * Lays a corpse where someone fell. What it holds outlasts it, apart from `perishable`. Its name
 * gives away nobody who was unseen or in disguise.
 */
export function leaveCorpse(
  fallen: Thing,
  items: readonly Thing[],
  perishable: readonly Thing[] = [],
): Thing {
  const { world } = fallen;
  const corpse = create("corpse", fallen.parent ?? fallen, {
    name: plainWords(world, corpseSays.name({ fallen: fallen.name })),
    keywords: plainWords(world, corpseSays.keywords()).split(" "),
  });
  endWithInstance(corpse);
  const known = commonNameOf(fallen, corpse);
  if (known !== fallen.name)
    corpse.name = plainWords(
      world,
      known === undefined ? corpseSays.nameless() : corpseSays.name({ fallen: known }),
    );
  const owner = fallen.has(Player) && items.length > 0 ? fallen.id : undefined;
  corpse.attach(Corpse, { perishable: perishable.map(({ id }) => id), owner });
  if (owner) noteCorpse(corpse, owner);
  for (const item of items) item.placeIn(corpse);
  return corpse;
}

/**
 * What all the other players in the world call the fallen, if they see them and agree. The corpse
 * is asked too, as a stranger would be, since whoever logs in later reads the same name.
 */
function commonNameOf(fallen: Thing, corpse: Thing): string | undefined {
  const witnesses = [corpse, ...playersInWorld(fallen.world).filter((player) => player !== fallen)];
  const name = nameFor(corpse, fallen);
  const agrees = (viewer: Thing): boolean =>
    canSee(viewer, fallen) && nameFor(viewer, fallen) === name;
  return witnesses.every(agrees) ? name : undefined;
}
