import {
  act,
  isCharacter,
  isWorn,
  type Listen,
  link,
  refuse,
  type Thing,
  the,
  Used,
  Wearable,
} from "hearthwild";
import { Consumed, ROUND_TICKS, startCooldown, targetOf, ticksUntilReady } from "hearthwild/rpg";
import { factOf, hasBit, setFact } from "../../facts/facts.ts";
import { type Aim, castSpell, type Outcome } from "../spells/casting.ts";
import { CHARGES, MagicItem } from "../spells/magic-item.ts";
import type { Spell } from "../spells/spell.ts";
import { spellNamed } from "../spells/spell-table.ts";
import { magicItemSays as says, spellSays } from "../words/magic-sentences.ts";

const COOLDOWN = "circle.magic";

/** A potion is swallowed by rpg's `consumable`, which asks `Consuming`, so only its spells are left to do. */
export function useMagicItems(on: Listen): void {
  on(Consumed, ({ actor, item }) => {
    if (item.find(MagicItem)?.state.form === "potion") invoke(actor, item, actor);
  });
  on(Used, ({ actor, item, target, handled }) => {
    const form = item.find(MagicItem)?.state.form;
    if (form === undefined || form === "potion") return;
    invoke(actor, item, target);
    handled();
  });
}

export function spellsIn(item: Thing): Spell[] {
  return item.require(MagicItem).state.spells.flatMap((name) => spellNamed(name) ?? []);
}

/** Sets off a potion, a scroll, a wand or a staff. If it refuses, nothing is spent. */
export function invoke(actor: Thing, item: Thing, named: Aim): void {
  const { parent: room } = actor;
  const { form, level } = item.require(MagicItem).state;
  if (!room || item.parent !== actor) refuse(says.notCarried({ item: the(item) }));
  const spells = spellsIn(item);
  if (spells.length > 0 && hasBit(room, "NOMAGIC")) refuse(spellSays.noMagic());
  const aims = form === "potion" ? [actor] : spend(actor, item, named);
  const outcomes: Outcome[] = [];
  for (const aim of aims)
    for (const spell of spells) {
      // One spell may kill its target, or send them away, before the next.
      const isGone = typeof aim === "object" && !aim.ancestors.includes(room);
      if (isGone || actor.parent !== room) break;
      outcomes.push(castSpell({ spell, caster: actor, room, level }, aim));
      if (outcomes.at(-1) === "forbidden") break;
    }
  if (spells.length > 0 && outcomes.every((outcome) => outcome === "idle"))
    actor.tell(spellSays.nothing());
}

/** Uses up a scroll or a charge. @returns what its spells are aimed at. */
function spend(actor: Thing, item: Thing, named: Aim): Aim[] {
  if (ticksUntilReady(actor, COOLDOWN) > 0) refuse(says.tooSoon());
  startCooldown(actor, COOLDOWN, ROUND_TICKS);
  const { form } = item.require(MagicItem).state;
  const aims = aimsOf(actor, item, named);
  if (form !== "scroll") {
    spendCharge(item);
    gesture(actor, item, form === "wand" ? aims[0] : undefined);
    return aims;
  }
  act(actor, says.youRecite({ item }), says.recites({ actor, item }));
  // It lasts out the turn, so that its `used` chain can run, but it is blank from now on.
  item.require(MagicItem).update({ spells: [] });
  actor.world.beforeTurnEnds(item, crumble);
  return aims;
}

/** A staff reaches everyone else here. With no name, harm goes to the foe and help to the user. */
function aimsOf(actor: Thing, item: Thing, named: Aim): Aim[] {
  const [first] = spellsIn(item);
  const { form } = item.require(MagicItem).state;
  if (!first || first.onRoom) return [form === "scroll" ? (named ?? actor) : undefined];
  if (form === "staff" && first.onCharacter)
    return actor.parent?.children.filter((each) => each !== actor && isCharacter(each)) ?? [];
  const usual = first.isHostile ? targetOf(actor) : first.onCharacter && !first.onName && actor;
  return [named ?? (usual || refuse(says.atWhat({ item: the(item) })))];
}

function spendCharge(item: Thing): void {
  const hold = link(`wear #${item.id}`, says.hold());
  if (item.has(Wearable) && !isWorn(item)) refuse(says.notHeld({ hold, item: the(item) }));
  const charges = factOf(item, CHARGES);
  if (charges <= 0) refuse(says.spent({ item: the(item) }));
  setFact(item, CHARGES, charges - 1);
}

function gesture(actor: Thing, item: Thing, aim: Aim): void {
  const raises = says.raises({ actor, item });
  if (typeof aim !== "object") act(actor, says.youRaise({ item }), raises);
  else if (aim === actor) act(actor, says.youPointAtSelf({ item }), raises);
  else {
    const names = { actor, item, target: the(aim) };
    act(actor, says.youPoint(names), says.points(names));
  }
}

function crumble(scroll: Thing): void {
  if (scroll.exists) scroll.destroy();
}
