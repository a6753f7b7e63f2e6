import {
  announce,
  breed,
  createFor,
  hasEffect,
  isCharacter,
  Player,
  type Thing,
  the,
} from "hearthwild";
import { isFighting, profileOf } from "hearthwild/rpg";
import { hasBit, setBit } from "../../facts/facts.ts";
import { followersOf, leaderOf, setLeader } from "../../facts/following.ts";
import { kindNumbered } from "../../numbers/vnums.ts";
import { afflict, bears } from "../affects/affected.ts";
import { AFFECTS } from "../affects/effects.ts";
import { lay } from "../affects/lay.ts";
import { OTHER_EFFECTS } from "../affects/other-effects.ts";
import { spellSays } from "../words/magic-sentences.ts";
import { resistible } from "./resisting.ts";
import type { Cast, OnThing, Workings } from "./spell.ts";

/** What Circle's code makes, by vnum. */
const VNUMS = { clone: 10, zombie: 11, food: 10 };
const CHARM_HOURS = 48;
const MOST_SERVANTS = 3;

const win = resistible(({ caster }, target) => {
  enthrall(caster, target);
  caster.tell(spellSays.charmed({ target: the(target) }));
  return true;
}, "NOCHARM");

export const charm: OnThing = (cast, target) =>
  mayLead(cast.caster) &&
  target !== cast.caster &&
  !target.has(Player) &&
  !isFighting(target) &&
  leaderOf(cast.caster) !== target &&
  profileOf(target).level <= cast.level &&
  !bears(target, "SANCTUARY") &&
  !bears(target, "CHARM") &&
  win(cast, target);

/** It is the world's own mobile for a clone, and has nothing of the caster's. */
export const clone: Workings = {
  onRoom(cast) {
    const thing = conjure(cast, VNUMS.clone);
    if (thing) announce(cast.room, spellSays.created({ thing }), { about: thing });
    return thing !== undefined;
  },
};

/** What the corpse holds stays in it, so that its owner can still fetch it. */
export const animateDead: OnThing = (cast, corpse) => {
  const isFresh = corpse.is("corpse") && !hasBit(corpse, "animated");
  const thing = isFresh ? conjure(cast, VNUMS.zombie) : undefined;
  if (!thing) return false;
  announce(cast.room, spellSays.rises({ thing, corpse: the(corpse) }), { about: thing });
  setBit(corpse, "animated", true);
  if (corpse.children.length === 0) corpse.destroy();
  return true;
};

export const createFood: Workings = {
  onRoom({ caster, room }) {
    const kind = kindNumbered(room.world, "object", VNUMS.food);
    const thing = make(caster, kind, isCharacter(caster) ? caster : room);
    if (thing) announce(room, spellSays.created({ thing }), { about: thing });
    return thing !== undefined;
  },
};

function conjure({ caster, room }: Cast, vnum: number): Thing | undefined {
  if (!mayLead(caster)) return undefined;
  const servant = make(caster, kindNumbered(room.world, "mobile", vnum), room);
  if (!servant) return undefined;
  enthrall(caster, servant);
  lay(servant, OTHER_EFFECTS.conjured, CHARM_HOURS);
  return servant;
}

function make(caster: Thing, kind: string | undefined, place: Thing): Thing | undefined {
  if (kind === undefined) return undefined;
  const made = (caster.has(Player) ? createFor : breed)(caster, kind, place);
  // Its own script may have purged it.
  return made?.exists ? made : undefined;
}

function enthrall(master: Thing, servant: Thing): void {
  setLeader(servant, master);
  afflict(servant, "CHARM", CHARM_HOURS);
}

function mayLead(caster: Thing): boolean {
  const servants = followersOf(caster).filter((follower) => hasEffect(follower, AFFECTS.CHARM));
  return isCharacter(caster) && !bears(caster, "CHARM") && servants.length < MOST_SERVANTS;
}
