import {
  Bonus,
  canSee,
  effectLabel,
  isCharacter,
  keywordsOf,
  type Message,
  numberAttribute,
  occupantsOf,
  series,
  signed,
  statLabel,
  statOf,
  type Thing,
  the,
} from "hearthwild";
import { Armor, armor, health, leftInPool, profileOf, Weapon } from "hearthwild/rpg";
import { hasBit } from "../../facts/facts.ts";
import { bears, Grants } from "../affects/affected.ts";
import { AFFECTS } from "../affects/effects.ts";
import { gameStat } from "../affects/lasting.ts";
import { identifySays, spellSays } from "../words/magic-sentences.ts";
import { isTainted } from "./altering.ts";
import { MagicItem } from "./magic-item.ts";
import { roomsAround } from "./moving.ts";
import type { Cast, OnThing, Workings } from "./spell.ts";

export const detectPoison: OnThing = ({ caster }, thing) => {
  const isFound = isCharacter(thing) ? bears(thing, "POISON") : isTainted(thing);
  caster.tell(spellSays.poison({ thing: the(thing), found: isFound ? "yes" : "no" }));
  return true;
};

export const identify: OnThing = ({ caster }, thing) => {
  for (const line of isCharacter(thing) ? [aboutCharacter(thing)] : aboutItem(thing))
    caster.tell(line);
  return true;
};

export const locateObject: Workings = {
  onName: locate,
  onObject: (cast, item) => locate(cast, keywordsOf(item)[0] ?? ""),
};

/** It searches the caster's zone, and so loads no other. */
function locate({ caster, room, level }: Cast, name: string): boolean {
  const word = name.toLowerCase().split(/\s+/).at(-1) ?? "";
  const found = roomsAround(room)
    .flatMap(occupantsOf)
    .flatMap(withContents)
    .filter((item) => !isCharacter(item) && !item.is("scenery"))
    .filter((item) => keywordsOf(item).includes(word) && canSee(caster, item))
    .slice(0, Math.ceil(level / 2));
  for (const item of found) {
    const holder = item.parent ?? room;
    caster.tell(
      isCharacter(holder)
        ? spellSays.carriedBy({ item, holder })
        : spellSays.liesIn({ item, place: holder }),
    );
  }
  if (found.length === 0) caster.tell(spellSays.notFound());
  return true;
}

function withContents(thing: Thing): Thing[] {
  return [thing, ...thing.children.flatMap(withContents)];
}

function aboutCharacter(thing: Thing): Message {
  return identifySays.character({
    thing: the(thing),
    level: profileOf(thing).level,
    left: leftInPool(thing, health),
    health: statOf(thing, health),
    armor: statOf(thing, armor),
  });
}

function aboutItem(item: Thing): Message[] {
  const { world } = item;
  const [weight = 0, value = 0] = ["weight", "value"].map((name) => numberAttribute(item, name));
  const dice = item.find(Weapon)?.state.damage;
  const bonus = item.find(Armor)?.state.bonus;
  const magic = item.find(MagicItem)?.state;
  const affects = item.find(Grants)?.state.affects.map((each) => effectLabel(world, AFFECTS[each]));
  const stats = Object.entries(item.find(Bonus)?.state.stats ?? {});
  return [
    identifySays.item({ thing: the(item), weight, value }),
    dice !== undefined && identifySays.weapon({ dice }),
    bonus !== undefined && identifySays.armor({ bonus }),
    ...stats.map(([stat, amount]) =>
      identifySays.bonus({ stat: statLabel(world, gameStat(stat)), amount: signed(amount) }),
    ),
    affects?.[0] !== undefined && identifySays.grants({ affects: series(affects) }),
    magic?.spells[0] !== undefined &&
      identifySays.spells({ spells: series(magic.spells), level: magic.level }),
    hasBit(item, "NODROP") && identifySays.cursed(),
  ].filter((line) => line !== false);
}
