// Both commands keep to the player's zone, and so load no other.

import {
  areaIn,
  canSee,
  defineCommand,
  destinationOf,
  type ExitBehavior,
  exitHeading,
  exitsOf,
  findAll,
  isCharacter,
  needsArgs,
  Player,
  refuse,
  type Thing,
  the,
  visibleTo,
} from "hearthwild";
import { hasBit } from "../facts/facts.ts";
import { isAffected, knowsSkill } from "../magic/index.ts";
import { roomsAround } from "../magic/spells/moving.ts";
import { findSays as says } from "./sentences.ts";

export const where = defineCommand({
  name: "where",
  usage: ["where SOMEONE", "where"],
  topic: "moving",
  quiet: true,
  help: "Shows where the other players in this zone are, or one character whom you name.",
  run({ actor, room, args }) {
    const seen = othersAround(actor, room);
    const found =
      args === "" ? seen.filter((each) => each.has(Player)) : named(actor, args, seen).slice(0, 1);
    if (found.length === 0) refuse(args === "" ? says.noPlayers() : says.nobody());
    for (const someone of found)
      actor.tell(says.isIn({ someone: the(someone), place: someone.parent?.name ?? "" }));
  },
});

export const track = defineCommand({
  name: "track",
  usage: "track SOMEONE",
  topic: "moving",
  quiet: true,
  help: "Finds the first step towards someone in this zone. Thieves learn it at level 6, and warriors at 9.",
  guards: [
    ({ actor }) => (knowsSkill(actor, "track") > 0 ? undefined : says.unskilled()),
    needsArgs(says.trackWhom()),
  ],
  run({ actor, room, args }) {
    const quarry = named(actor, args, othersAround(actor, room))[0] ?? refuse(says.nobody());
    if (quarry.parent === room) refuse(says.here({ quarry: the(quarry) }));
    const exit = isAffected(quarry, "NOTRACK") ? undefined : firstStep(actor, room, quarry);
    actor.tell(exit ? says.trail({ way: exitHeading(exit.thing) }) : says.noTrail());
  },
});

/** Those in the same room come first. */
function othersAround(actor: Thing, room: Thing): Thing[] {
  const rooms = [...new Set([room, ...roomsAround(room)])];
  const characters = rooms.flatMap(({ children }) => children.filter(isCharacter));
  return visibleTo(actor, characters).filter((each) => each !== actor);
}

function named(actor: Thing, typed: string, candidates: Thing[]): readonly Thing[] {
  return findAll(typed, { actor, candidates, missing: () => says.nobody() });
}

function firstStep(tracker: Thing, start: Thing, quarry: Thing): ExitBehavior | undefined {
  const zone = areaIn(start.origin ?? "");
  const firstSteps = new Map<Thing, ExitBehavior | undefined>([[start, undefined]]);
  for (const [room, first] of firstSteps) {
    if (room === quarry.parent) return first;
    for (const exit of exitsOf(room)) {
      const isOpenToThem = areaIn(exit.state.to) === zone && canSee(tracker, exit.thing);
      const beyond = isOpenToThem ? destinationOf(exit) : undefined;
      if (beyond && !firstSteps.has(beyond) && !hasBit(beyond, "NOTRACK"))
        firstSteps.set(beyond, first ?? exit);
    }
  }
  return undefined;
}
