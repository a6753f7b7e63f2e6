import { exitsOf, type Thing } from "hearthwild";
import type { Dice } from "./dice.ts";
import { mailingLine } from "./mailing.ts";
import { isBargaining, tradingLine } from "./trading-lines.ts";

export const ADMINS = ["Ada", "Bram", "Cleo"];
export const NAMES = [...ADMINS, "Dov", "Edda", "Finn", "Gwen", "Hugo"];

/** Something for a character to type. It mostly fits where they are, so that it mostly works. */
export function lineFor(dice: Dice, actor: Thing | undefined): string {
  const nameOf = (things: readonly Thing[] = []): string =>
    dice.pick(things)?.name.split(" ").at(-1) ?? "relic";
  const room = actor?.parent;
  const held = (): string => nameOf(actor?.children);
  const near = (): string => nameOf(room?.children);
  const way = (): string => dice.pick(room ? exitsOf(room) : [])?.state.direction ?? "north";
  const one = (...words: string[]): string => dice.pick(words) ?? "";
  const shelf = (): string => one("top", "low");

  const anyWay = (): string => one("west", "northeast", "up", "down", way());
  const prop = (): string => one("pebble", "sack", "lamp", "porter", "ore", "bat");
  const building = (): string =>
    dice.weighted<() => string>([
      [4, () => `@dig ${anyWay()} ${one("Attic", "Crypt", "Den")}${one("", "", " one-way")}`],
      [
        2,
        () =>
          `@link ${anyWay()} ${one("town/yard", "town/loft", "wilds/marsh", "attic", "mine/gallery", "road/mile5")}`,
      ],
      [1, () => `@unlink ${way()}`],
      [2, () => `@door ${way()} ${one("a hatch closed", "open", "none")}`],
      [
        3,
        () => one(`@describe ${one("Dim.", "Bright.")}`, `@flag ${prop()} ${one("old", "-old")}`),
      ],
      [3, () => `@create ${one("town/pebble", "town/sack", "town/lamp", "town/pebble in sack")}`],
      [3, () => `@destroy ${one("here", prop(), "room town/loft")}`],
      [
        2,
        () =>
          `@move ${one(prop(), "relic")} ${one("to town/yard", "to town/loft", "to road/mile3", "in sack")}`,
      ],
      [2, () => `@shelf ${one("return all", `return all to ${one(...NAMES)}`, "all")}`],
      // The relics and the sacks keep their keys, since the simulation's own code names them.
      [
        2,
        () =>
          `@rekey ${one("room town/loft garret", "room town/garret loft", "kind town/cap hat", "kind town/hat cap", "kind mine/bat owl", "kind mine/owl bat", "area mine pit", "area pit mine")}`,
      ],
      [7, () => one("@undo", "@undo", "@redo")],
    ])();

  return dice.weighted<() => string>([
    [ADMINS.includes(actor?.name ?? "") ? 40 : 1, building],
    [20, way],
    // Regions meet at the square, and the rest lie far enough apart to leave memory.
    [
      4,
      () =>
        `@goto ${one("town/square", "town/square", "15,-16", "16,-16", "-40,7", "-40,8", "40,39")}`,
    ],
    [
      5,
      () =>
        `leap ${one("town/square", "town/square", "town/square", "mine/adit", "pit/adit", "abbey/porch")}`,
    ],
    [
      1,
      () =>
        `leap ${one("wilds/heath", "road/mile1", "road/mile2", "road/mile3", "road/mile6", "tomb/steps")}`,
    ],
    [2, () => one(`follow ${near()}`, "unfollow", `beckon ${near()}`)],
    [10, () => `get ${one(near(), near(), "all", "2 relics")}`],
    [7, () => `drop ${one(held(), held(), held(), "all")}`],
    [6, () => `put ${held()} in ${one("sack", "2.sack", "husk")}`],
    [4, () => `get ${one("all", "relic", "sack")} from ${one("sack", "2.sack", "husk", "cart")}`],
    [6, () => `give ${held()} to ${near()}`],
    [4, () => one("accept", "accept", "refuse", "autoaccept on", "autoaccept off")],
    [3, () => `${one("wear", "wear", "remove")} cap`],
    [
      3,
      () =>
        `${one("open", "open", "close", "lock", "unlock")} ${one("gate", "cart", way(), way())}`,
    ],
    [3, () => one("look", "inventory", "who", "say hello", `burn ${near()}`)],
    [1, () => one("alias grab get all; fumble; drop relic", "grab")],
    [
      6,
      () =>
        one("kill wolf", "kill wolf", "kill bat", `kill ${near()}`, "flee", "loot", "loot", "rest"),
    ],
    [5, () => one("buy loaf", "buy 2 loaf", "sell loaf", "sell all", "eat loaf")],
    [5, () => one("drop 3 gold", "get 2 gold", "put 2 gold in sack", `give 1 gold to ${near()}`)],
    [actor && isBargaining(actor) ? 400 : 8, () => tradingLine(dice, actor)],
    [30, () => mailingLine(dice, actor, NAMES)],
    [8, () => `craft ${one("ingot", "ingot", "nugget", "ingot from 2 nuggets")}`],
    [2, () => "quit"],
    [4, () => "fumble"],
    [2, () => `kindle ${held()}`],
    [3, () => `notch ${one("a", "b", "a b c")}`],
    [4, () => `rob ${one(...NAMES)}`],
    [9, () => `${one("shelve", "unshelve", "unshelve", "scry")} ${shelf()}`],
  ])();
}
