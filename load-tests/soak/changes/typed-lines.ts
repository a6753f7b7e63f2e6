import { exitsOf, Npc, Player, type Thing } from "hearthwild";
import { withDescendants } from "../../../server/engine/core/events.ts";
import type { Dice } from "../simulation/dice.ts";
import { nounOf } from "./belongings.ts";
import { chargesField } from "./deploy.ts";
import type { Draft } from "./line-edits.ts";
import { at, TOWN } from "./model.ts";

export const PLAYERS = ["Ada", "Bram", "Cleo", "Dov"];

/** Each key that a builder gives begins with this. */
export const BUILDERS_STEM = "own";

/** Something for a player to type, which mostly fits where they are. */
export function playersLine(dice: Dice, actor: Thing): string {
  const near = thingsNear(actor).filter((thing) => !thing.has(Npc));
  const noun = (things: readonly Thing[]): string => nounOfOne(dice, things);
  const holders = [...near, ...actor.children].filter(({ name }) => !/wand|key/.test(name));
  const full = holders.filter(({ children }) => children.length > 0);
  const boxes = holders.filter(({ behaviors }) => behaviors.length > 0);
  return dice.weighted<() => string>([
    [6, () => `get ${noun(near)}`],
    [1, () => "get all"],
    [
      3,
      () =>
        `get ${dice.chance(50) ? "all" : noun(full.flatMap((it) => it.children))} from ${noun(full)}`,
    ],
    [4, () => `drop ${noun(actor.children)}`],
    [8, () => `put ${noun(actor.children)} in ${noun(boxes)}`],
    [
      3,
      () =>
        `${dice.pick(["lock", "unlock", "open", "close"])} ${dice.chance(60) ? noun(boxes) : wayFrom(dice, actor)}`,
    ],
    [3, () => `zap ${noun(actor.children.filter(({ behaviors }) => behaviors.length > 0))}`],
    [2, () => wayFrom(dice, actor)],
  ])();
}

/** A command that builds something, and can be undone. */
export function buildersLine(
  { model, dice, names }: Draft,
  actor: Thing,
  rooms: readonly string[],
): string {
  const near = withDescendants(thingsNear(actor));
  const thing = (): string => nounOfOne(dice, near);
  const box = (): string =>
    nounOfOne(
      dice,
      near.filter(({ behaviors }) => behaviors.length > 0),
    );
  const room = (): string => dice.pick(rooms) ?? "";
  const way = (): string => dice.pick(["northeast", "southeast", "northwest"]) ?? "";
  const kind = (): string => dice.pick(model.kinds)?.key ?? "";
  const townsKind = (): string =>
    `${at(model.areas, TOWN).key}/${dice.pick(model.kinds.filter(({ area }) => area === TOWN))?.key}`;
  const newName = (): string => names.give(`a ${names.word("built")}`, names.mark());
  return dice.weighted<() => string>([
    [3, () => `@create ${townsKind()}${dice.chance(30) ? ` in ${box()}` : ""} = ${newName()}`],
    [4, () => `@destroy ${thing()}`],
    [2, () => "@destroy here"],
    [4, () => `@move ${thing()} ${dice.chance(60) ? `to ${room()}` : `in ${box()}`}`],
    [2, () => `@dig ${way()} ${names.word("Den")}`],
    [1, () => `@link ${way()} ${room()}`],
    [1, () => `@unlink ${wayFrom(dice, actor)}`],
    [2, () => `@describe ${dice.chance(50) ? "here" : thing()} = It is ${names.word("odd")}.`],
    [
      2,
      () =>
        `@set ${box()} ${model.code.key}.${chargesField(model.code.version)} = ${dice.between(20, 30)}`,
    ],
    [
      3,
      () => `@rekey ${dice.pick(["area", "here", `kind ${kind()}`])} ${names.word(BUILDERS_STEM)}`,
    ],
    [1, () => "@edits drop here"],
  ])();
}

function thingsNear({ parent }: Thing): Thing[] {
  const exits = parent ? exitsOf(parent).map(({ thing }) => thing) : [];
  return (parent?.children ?? []).filter((thing) => !thing.has(Player) && !exits.includes(thing));
}

function nounOfOne(dice: Dice, things: readonly Thing[]): string {
  const thing = dice.pick(things);
  return thing ? nounOf(thing) : "nothing";
}

function wayFrom(dice: Dice, { parent }: Thing): string {
  return dice.pick(parent ? exitsOf(parent) : [])?.state.direction ?? "north";
}
