import {
  Adding,
  Arrived,
  announce,
  Connected,
  defineBehavior,
  draftOf,
  Erasing,
  type Listen,
  Moved,
  move,
  needIfSound,
  Player,
  type Thing,
  the,
  z,
} from "hearthwild";
import { Attacking, engage, isFighting, PlayersMayFight, targetOf } from "hearthwild/rpg";
import { leaderOf, setLeader } from "../../facts/following.ts";
import { isAwake, postureOf } from "../../facts/postures.ts";
import { petSays as says } from "./sentences.ts";

/** While its owner is offline it is inside them, so it is saved, kept safe and erased with them. */
export const Pet = defineBehavior({
  name: "circle.pet",
  internal: true,
  indexed: true,
  state: {
    /** The owner's id. */
    owner: z.string(),
  },
  listen(on) {
    // Otherwise it would be a bag with no limit, which a dismissal would end.
    on(Adding, ({ thing }, { cancel }) => cancel(says.carriesNothing({ pet: the(thing) })));
  },
  tick({ world, thing: pet, state }) {
    const owner = needIfSound(world, state.owner);
    if (!owner) return pet.destroy();
    if (!owner.parent || pet.parent === owner) return bringPet(pet, owner);
    const foe = targetOf(owner);
    if (foe && foe !== pet && pet.parent === owner.parent && !isFighting(pet) && isAwake(pet))
      engage(pet, foe);
  },
});

export function petsOf(owner: Thing): Thing[] {
  const pets = owner.world.all(Pet).filter(({ state }) => state.owner === owner.id);
  return pets.map(({ thing }) => thing);
}

export function keepPets(on: Listen): void {
  on(Arrived, ({ mover }) => {
    if (mover.has(Player)) mover.world.beforeTurnEnds(mover, callFollowers);
  });
  on(Moved, ({ thing, to }) => {
    if (!to && thing.has(Player)) thing.world.beforeTurnEnds(thing, callAll);
  });
  on(Connected, ({ player }) => {
    for (const pet of player.children.filter((thing) => thing.has(Pet))) {
      bringPet(pet, player);
      setLeader(pet, player);
    }
  });
  on(Erasing, ({ player }) => {
    for (const pet of petsOf(player)) pet.destroy();
  });
  on(Attacking, ({ attacker, target, cancel }) => {
    if (!(attacker.has(Pet) || target.has(Pet)) || attacker.world.use(PlayersMayFight)) return;
    const [side, otherSide] = [ownerIdOf(attacker), ownerIdOf(target)];
    if (!side || !otherSide || targetOf(target) === attacker) return;
    if (target.has(Player)) cancel(says.spares());
    else if (side !== otherSide) cancel(says.anothers({ pet: the(target) }));
  });
}

/** The id of the player who answers for a fighter. */
function ownerIdOf(fighter: Thing): string | undefined {
  return fighter.has(Player) ? fighter.id : fighter.find(Pet)?.state.owner;
}

/** After a teleport, a flight, a death, or an exit that mobiles cannot take. */
function callFollowers(owner: Thing): void {
  for (const pet of petsOf(owner))
    if (leaderOf(pet) === owner && postureOf(pet) === "standing") bringPet(pet, owner);
}

function callAll(owner: Thing): void {
  if (owner.exists) for (const pet of petsOf(owner)) bringPet(pet, owner);
}

function bringPet(pet: Thing, owner: Thing): void {
  const [room, departure] = [owner.parent, says.goes({ pet })];
  if (pet.parent === (room ?? owner) || draftOf(owner)) return;
  if (!room) announce(pet.parent, departure, { about: pet });
  if (!room || pet.parent === owner) pet.placeIn(room ?? owner);
  else move(pet, room, { departure, arrival: says.comes({ pet }) });
}
