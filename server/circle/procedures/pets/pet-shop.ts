import {
  act,
  capitalized,
  clearFlag,
  create,
  draftOf,
  findAll,
  findOne,
  HandedOut,
  keywordsOf,
  link,
  Npc,
  nameRuleAgainst,
  Player,
  plainWords,
  refuse,
  type Search,
  type Thing,
  Wandering,
  type Wrapper,
} from "hearthwild";
import { Combatant, goldOf, Loot, Purse, profileOf, Shop, takeGold } from "hearthwild/rpg";
import { setBit } from "../../facts/facts.ts";
import { setLeader } from "../../facts/following.ts";
import { setPosture } from "../../facts/postures.ts";
import { roomNumbered, vnumOf } from "../../numbers/vnums.ts";
import { hasProcedure } from "../table/table.ts";
import { Pet, petsOf } from "./pet.ts";
import { petSays as says } from "./sentences.ts";

const MOST_PETS = 3;
const PRICE_PER_LEVEL = 300;

export const listPets: Wrapper = ({ actor, room }, next) => {
  if (!hasProcedure(room, "pet_shops")) return next();
  const stock = stockOf(room);
  actor.tell(stock[0] ? says.forSale() : says.noneForSale());
  for (const animal of stock)
    actor.tell(says.offer({ pet: link(`buy #${animal.id}`, animal.name), gold: priceOf(animal) }));
  if (stock[0]) actor.tell(says.howToBuy());
  if (hasShop(room)) next();
};

export const buyPet: Wrapper = ({ actor, room, args }, next) => {
  if (!hasProcedure(room, "pet_shops") || !actor.has(Player)) return next();
  const search: Search = {
    actor,
    candidates: stockOf(room),
    missing: () => says.noSuchPet(),
    isFinal: true,
  };
  // The last word is a name, unless it is one of the animal's own.
  const [, start = args, last] = /^(.+)\s+(\S+)$/.exec(args) ?? [];
  const [typed, name] = findAll(args, search)[0] ? [args] : [start, last];
  if (hasShop(room) && !findAll(typed, search)[0]) return next();
  sell(findOne(typed, search), actor, room, name);
};

/** One of each kind of mobile in the room whose vnum is next. */
function stockOf(shop: Thing): Thing[] {
  const backRoom = roomNumbered(shop.world, (vnumOf(shop) ?? Number.NaN) + 1);
  const animals = backRoom?.children.filter((thing) => thing.has(Npc) && !thing.has(Pet)) ?? [];
  return [...new Map(animals.map((animal) => [animal.kind, animal])).values()];
}

function hasShop(room: Thing): boolean {
  return room.children.some((thing) => thing.has(Shop));
}

function priceOf(animal: Thing): number {
  return Math.max(1, profileOf(animal).level) * PRICE_PER_LEVEL;
}

function sell(animal: Thing, buyer: Thing, room: Thing, name: string | undefined): void {
  const [price, gold] = [priceOf(animal), goldOf(buyer)];
  if (draftOf(buyer)) refuse(says.inDraft());
  if (petsOf(buyer).length >= MOST_PETS) refuse(says.tooMany({ count: MOST_PETS }));
  if (gold < price) refuse(says.tooDear({ price, gold }));
  takeGold(buyer, price);
  const pet = create(
    animal.kind ?? refuse(says.noSuchPet()),
    buyer,
    name ? namedAs(animal, name) : {},
  );
  tame(pet, buyer);
  pet.placeIn(room);
  setLeader(pet, buyer);
  // As a deal, so that a restore does not hand back the price of a pet that lives.
  buyer.world.events.publish(HandedOut, { receiver: buyer, item: pet, isNew: true }, []);
  act(buyer, says.youBuy({ pet, gold: price }), says.buys({ buyer, pet }));
}

function namedAs(animal: Thing, name: string): { keywords: string[]; description: string } {
  const { world, description } = animal;
  if (!/^\p{L}{2,16}$/u.test(name) || nameRuleAgainst(world, name)) refuse(says.badName());
  return {
    keywords: [...keywordsOf(animal), name.toLowerCase()],
    description: plainWords(world, says.named({ description, name: capitalized(name) })).trim(),
  };
}

/** Nothing can be earned by killing it, and it stays at heel. */
function tame(pet: Thing, owner: Thing): void {
  for (const behavior of [pet.find(Wandering), pet.find(Loot), pet.find(Shop)])
    if (behavior) pet.detach(behavior);
  pet.find(Purse)?.update({ gold: 0 });
  pet.find(Combatant)?.update({ experience: 0 });
  clearFlag(pet, "aggressive");
  for (const bit of [
    "AGGRESSIVE",
    "AGGR_EVIL",
    "AGGR_GOOD",
    "AGGR_NEUTRAL",
    "HELPER",
    "SCAVENGER",
    "MEMORY",
  ])
    setBit(pet, bit, false);
  setBit(pet, "CHARM", true);
  setPosture(pet, "standing");
  pet.attach(Pet, { owner: owner.id });
}
