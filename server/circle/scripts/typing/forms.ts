import {
  askToHandle,
  HandedOut,
  handleEach,
  handOver,
  isWorn,
  Player,
  type Thing,
  visibleTo,
  type Wrapper,
} from "hearthwild";
import { pocketCoins } from "../../facts/gold.ts";
import { isImported } from "../../numbers/zones.ts";
import { argumentsIn, chosen, nextArgument } from "../core/arguments.ts";
import { charactersIn, named, objectsIn } from "../core/targets.ts";
import { isCommanded } from "./commanded.ts";
import { typingSays } from "./typing-sentences.ts";
import { whisper } from "./verbs.ts";

/** Where a command looks for one of its names. `second` is what its second name has found. */
type Among = (actor: Thing, second?: Thing) => readonly Thing[];

const carried: Among = (actor) => objectsIn(actor).filter((item) => !isWorn(item));
const worn: Among = (actor) => objectsIn(actor).filter(isWorn);
const lying: Among = (actor, holder) => objectsIn(holder ?? actor.parent ?? actor);
const atHand: Among = (actor) => [...objectsIn(actor), ...lying(actor)];
const present: Among = (actor) => charactersIn(actor.parent ?? actor);

const COINS = /^(\d+) +coins?(?= |$)/i;

/** Teaches the game's commands Circle's ways of naming things. */
export const circleForms: Readonly<Record<string, Wrapper>> = {
  get: form(lying, "from", atHand),
  put: form(carried, "in", atHand),
  give: form(carried, "to", present),
  drop: form(carried),
  wear: form(carried),
  remove: form(worn),
  eat: form(carried),
  kill: form(present),
  follow: form(present),
  tell({ world, actor, verb, args }, next) {
    const [name, words] = nextArgument(args);
    const isWhisper = verb === "whisper" && words !== "" && isImported(world);
    const listener = isWhisper ? named(name, visibleTo(actor, present(actor))) : undefined;
    if (listener && !listener.has(Player)) whisper(actor, listener, words);
    else next();
  },
};

/**
 * For everyone, `10 coins` is gold. A script's names also mean the first that fits, so that no
 * question is asked. One that fits nothing is left for the command to refuse.
 */
function form(first: Among, joint?: string, second?: Among): Wrapper {
  return ({ world, actor, args: typed }, next) => {
    const args = isImported(world) ? typed.replace(COINS, "$1 gold") : typed;
    if (!isCommanded(actor)) return next({ args });
    const sum = /^\d+ gold\b/.exec(args)?.[0];
    if (sum && !actor.has(Player)) pocketCoins(actor);
    const [what, where] = argumentsIn(sum ? args.replace(sum, "gold") : args);
    const [other] = second && where !== "" ? find(actor, where, second(actor)) : [];
    const rest = other ? ` ${joint} #${other.id}` : "";
    const things =
      sum || (second && where !== "" && !other) ? [] : find(actor, what, first(actor, other));
    if (things.length === 0) return next({ args: sum && other ? sum + rest : args });
    const isReward = joint === "to" && other?.has(Player) && !actor.has(Player);
    handleEach(actor, things, (thing) =>
      isReward && other ? reward(actor, thing, other) : void next({ args: `#${thing.id}${rest}` }),
    );
  };
}

function find(actor: Thing, name: string, things: readonly Thing[]): readonly Thing[] {
  if (/^(self|me)$/i.test(name)) return [actor];
  if (name.startsWith("#")) return things.filter(({ id }) => id === name.slice(1));
  return chosen(name, visibleTo(actor, things));
}

/** A player is not asked to accept it. What they cannot carry lies at their feet, so that it is not lost. */
function reward(giver: Thing, item: Thing, player: Thing): string | undefined {
  askToHandle(giver, "give", item, player);
  giver.world.events.publish(HandedOut, { receiver: player, item, isNew: false }, []);
  if (handOver(giver, item, player) === undefined) return undefined;
  const refusal = item.moveTo(player.parent ?? giver);
  if (refusal === undefined) player.tell(typingSays.atYourFeet({ giver, item }));
  return refusal;
}
