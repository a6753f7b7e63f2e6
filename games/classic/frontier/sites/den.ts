import {
  announce,
  canSee,
  create,
  defineBehavior,
  millisecondsIn,
  Player,
  setFlag,
  type Thing,
  z,
} from "hearthwild";
import { Died, engage, isFighting } from "hearthwild/rpg";
import { achieve } from "../exploits/triggers.ts";
import type { Site } from "./definitions.ts";
import { hasHadReward } from "./progress.ts";
import { reward } from "./reward.ts";
import { landmarkIn, siteIn } from "./site-in.ts";

/** Long enough to read the room and walk out, so that nobody is killed for passing through. */
export const GRACE_TICKS = 12;
/** How soon the rest join a fight, and how often they look about. */
const WATCH_TICKS = 3;

/** Keeps creatures in a ruin or a lair. It does nothing while nobody is there, so its region stays out of memory. */
export const Den = defineBehavior({
  name: "frontierDen",
  internal: true,
  state: {
    /** The tick from which the fallen may be replaced. */
    refillAt: z.int().default(0),
    /** The tick from which they attack. */
    rousedAt: z.int().default(0),
    /** The tick from which its caches and boxes may be replaced. */
    restockAt: z.int().default(0),
    /** The ids of the players who have had a share in killing its present occupants. */
    victors: z.array(z.string()).default([]),
  },
  timers: {
    watch(self) {
      const { thing: room, world } = self;
      const visitors = room.children.filter((thing) => thing.has(Player));
      if (visitors.length === 0) return;
      if (refill(room)) {
        announce(room, "The occupants have come home, and will not be long in noticing you.");
        self.update({ rousedAt: world.tick + GRACE_TICKS });
      }
      const denizens = denizensOf(room);
      if (world.tick >= self.state.rousedAt || denizens.some(isFighting))
        for (const denizen of denizens) attack(denizen, visitors);
      self.schedule("watch", WATCH_TICKS);
    },
  },
});

export const Denizen = defineBehavior({
  name: "frontierDenizen",
  internal: true,
  state: { rank: z.enum(["chief", "pack"]) },
  listen(on) {
    on(Died, ({ thing }, { credited }) => {
      if (thing.parent) noteDeath(thing.parent, thing, credited);
    });
  },
});

export function denizensOf(room: Thing): Thing[] {
  return room.children.filter((thing) => thing.has(Denizen));
}

/** Readies a ruin or lair for a player who is coming in. */
export function visitDen(room: Thing): void {
  const den = room.find(Den);
  if (!den) return;
  refill(room);
  den.update({ rousedAt: room.world.tick + GRACE_TICKS });
  if (den.ticksUntil("watch") === undefined) den.schedule("watch", WATCH_TICKS);
}

/** @returns whether any came. */
function refill(room: Thing): boolean {
  const site = siteIn(room);
  if (!site || room.world.tick < room.require(Den).state.refillAt) return false;
  const before = denizensOf(room);
  const having = (rank: string): number =>
    before.filter((thing) => thing.require(Denizen).state.rank === rank).length;
  if (having("chief") === 0) addChief(room, site);
  const { level = 1, count = 0 } = site.tier.pack ?? {};
  for (let made = having("pack"); made < count; made += 1)
    enlist(create(site.pack, room, { behaviors: { combatant: { level } } }), "pack");
  const haveCome = denizensOf(room).length > before.length;
  if (haveCome) room.require(Den).update({ victors: [] });
  return haveCome;
}

function addChief(room: Thing, site: Site): void {
  if (!site.tier.chief) return;
  const { gold, ...combatant } = site.tier.chief;
  enlist(
    create(site.chief ?? site.pack, room, { behaviors: { combatant, loot: { gold } } }),
    "chief",
  );
}

function enlist(creature: Thing, rank: "chief" | "pack"): void {
  creature.attach(Denizen, { rank });
  setFlag(creature, `denizen=${rank}`);
}

function attack(denizen: Thing, visitors: readonly Thing[]): void {
  const prey = visitors.filter((visitor) => visitor.isPlayed && canSee(denizen, visitor));
  if (prey.length > 0 && !isFighting(denizen))
    engage(denizen, denizen.world.random.pick(prey) as Thing);
}

function noteDeath(room: Thing, fallen: Thing, credited: readonly Thing[]): void {
  const { world } = room;
  const [den, landmark, site] = [room.find(Den), landmarkIn(room), siteIn(room)];
  if (!den || !landmark || !site) return;
  const isCleared = denizensOf(room).every((other) => other === fallen);
  const victors = [...new Set([...room.children, ...credited])].filter(
    (thing) =>
      thing.has(Player) && (credited.includes(thing) || den.state.victors.includes(thing.id)),
  );
  den.update({
    victors: isCleared ? [] : victors.map(({ id }) => id),
    refillAt: world.tick + world.ticksIn(millisecondsIn(site.tier.refill)),
    rousedAt: world.tick,
  });
  if (site.sort !== "lair" || !isCleared) return;
  for (const victor of victors) {
    victor.tell("The lair is cleared, for the present.");
    if (!hasHadReward(victor, landmark)) reward(victor, landmark, site);
    achieve(victor, "lair_cleared", room);
  }
}
