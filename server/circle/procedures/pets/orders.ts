import {
  announce,
  type Command,
  commandsOpenTo,
  defineCommand,
  directionIn,
  doAs,
  findOne,
  firstWord,
  languageOf,
  meantBy,
  Npc,
  needsArgs,
  refuse,
  type Search,
  spillAndDestroy,
  type Thing,
  the,
} from "hearthwild";
import { leaderOf } from "../../facts/following.ts";
import { isAffected } from "../../magic/index.ts";
import { Pet, petsOf } from "./pet.ts";
import { petSays as says } from "./sentences.ts";

/** Anything else would let a player speak past a mute, or use what is meant for mobiles' scripts. */
const VERBS = ["go", "kill", "flee", "rest", "sit", "sleep", "wake", "stand", "follow", "unfollow"];

/** The order with its verb in full, if it is one that may be given. */
function understood(master: Thing, line: string): string | undefined {
  const [verb, rest] = firstWord(line);
  // Not for players: a command.
  if (directionIn(master.world, verb)) return `go ${verb}`;
  const command = commandsOpenTo(master)
    .filter(({ name, topic }) => VERBS.includes(name) || topic === "socials")
    .find(({ name, aliases = [] }) => [name, ...aliases].includes(verb));
  return command && `${verb} ${rest}`;
}

function obeys(mobile: Thing, master: Thing): boolean {
  const pet = mobile.find(Pet);
  if (pet) return pet.state.owner === master.id;
  return mobile.has(Npc) && isAffected(mobile, "CHARM") && leaderOf(mobile) === master;
}

function among(actor: Thing, candidates: readonly Thing[]): Search {
  return { actor, candidates, missing: () => says.notYours() };
}

const order = defineCommand({
  name: "order",
  usage: ["order PET COMMAND", "order followers COMMAND"],
  topic: "company",
  help: "Tells a pet, or a creature that you have charmed, what to do: `order puppy kill rat`. It can move, fight, rest, follow, unfollow and use socials.",
  run({ world, actor, room, args }) {
    const [whom, line] = firstWord(args);
    if (line === "") refuse(says.orderWhom());
    const loyal = room.children.filter((thing) => obeys(thing, actor));
    if (loyal.length === 0) refuse(says.noPets());
    const deed = understood(actor, line) ?? refuse(says.puzzled());
    const isAll = meantBy(languageOf(world), whom, ["followers", "all"]);
    for (const pet of isAll ? loyal : [findOne(whom, among(actor, loyal))]) {
      if (pet.parent !== room) continue;
      actor.tell(says.youOrder({ pet: the(pet) }));
      const reason = doAs(pet, deed);
      if (reason !== undefined) actor.tell(says.fails({ pet: the(pet), reason }), "error");
    }
  },
});

const dismiss = defineCommand({
  name: "dismiss",
  usage: "dismiss PET",
  topic: "company",
  exact: true,
  help: "Lets a pet go for good. You get no gold back.",
  guards: [needsArgs(says.dismissWhom())],
  run({ actor, room, args }) {
    const here = petsOf(actor).filter(({ parent }) => parent === room);
    const pet = findOne(args, { ...among(actor, here), isFinal: true });
    announce(room, says.dismissed({ pet: the(pet) }), { about: pet });
    spillAndDestroy(pet, room);
  },
});

export const petCommands: readonly Command[] = [order, dismiss];
