import {
  canSee,
  Exit,
  Handling,
  isWorn,
  type Listen,
  Opened,
  type PayloadOf,
  Received,
  Removing,
  rehearse,
  type Thing,
  the,
} from "hearthwild";
import { Consuming, Money } from "hearthwild/rpg";
import { isImported } from "../../numbers/zones.ts";
import { scriptsOf } from "../core/scripted.ts";
import { typingSays } from "../typing/typing-sentences.ts";
import { showToScripts } from "./act-triggers.ts";
import {
  type Armed,
  always,
  first,
  firstAmong,
  forbids,
  IN_SILENCE,
  run,
  type Variables,
} from "./fire.ts";
import { onlookersOf } from "./travel-triggers.ts";

type Deed = Omit<PayloadOf<typeof Handling>, "cancel">;

export function listenForHandling(on: Listen): void {
  on(Handling, (deed) => {
    if (isImported(deed.actor.world) && isForbidden(deed)) deed.cancel(IN_SILENCE);
  });
  on(Removing, ({ thing, cancel }) => {
    if (mustComeOff(thing)) cancel(typingSays.removeFirst({ item: the(thing) }));
  });
  on(Consuming, ({ actor, item, verb: command, cancel }) => {
    const chosen = first(item, "consume", always);
    if (forbids(chosen, { actor, command }, () => item.exists)) cancel(IN_SILENCE);
  });
  on(Received, ({ actor, item, receiver }) => {
    const amount = item.find(Money)?.state.amount;
    if (amount === undefined) return;
    run(
      first(receiver, "bribe", ({ number }) => amount >= number),
      { actor, amount },
    );
  });
  on(Opened, ({ actor, item: door }) => {
    const beyond = door.parents.find((side) => side.has(Exit) && side.parent !== actor.parent);
    if (beyond?.parent && isImported(door.world))
      // Not for players, but for scripts.
      showToScripts(beyond.parent, `${door.name} is opened from the other side.`);
  });
}

function isForbidden({ actor, item, verb, receiver }: Deed): boolean {
  const [room, holder, whereTo] = [actor.parent, item.parent, receiver?.parent];
  if (!room) return false;
  const isAsItWas = (): boolean =>
    item.exists &&
    item.parent === holder &&
    actor.parent === room &&
    receiver?.parent === whereTo &&
    receiver?.exists !== false;
  const stops = (chosen: Armed | undefined, more?: Variables): boolean =>
    forbids(chosen, { actor, ...more }, isAsItWas);
  switch (verb) {
    case "get":
      return stops(first(item, "get"));
    case "put":
      return stops(first(item, "drop"));
    case "drop":
      return stops(first(item, "drop")) || stops(first(room, "drop"), { object: item });
    case "give":
      return (
        receiver !== undefined &&
        !item.has(Money) &&
        !mustComeOff(item) &&
        (stops(first(item, "give"), { victim: receiver }) ||
          forbids(
            first(receiver, "receive"),
            { actor, object: item },
            () => isAsItWas() && !takesAnyway(receiver, item),
          ))
      );
    case "wear":
    case "remove":
      return stops(first(item, verb, always));
    default: {
      const mobiles = onlookersOf(actor, room).filter((mobile) => canSee(mobile, actor));
      const more = { cmd: verb, direction: directionOf(item, room) };
      return stops(firstAmong(mobiles, "door"), more) || stops(first(room, "door"), more);
    }
  }
}

/** In Circle nothing that is worn can be dropped, given or sold, so there is no way round a `remove` script. */
function mustComeOff(item: Thing): boolean {
  return scriptsOf(item).some(([, { on }]) => on.includes("remove")) && isWorn(item);
}

/** A mobile whose script has accepted a gift gets it, even if it is cursed or too heavy. Or one gift could be paid for again and again. */
function takesAnyway(receiver: Thing, item: Thing): boolean {
  if (rehearse(item.world, () => item.moveTo(receiver)) === undefined) return false;
  item.parent?.tell(typingSays.takesAnyway({ receiver: the(receiver), item: the(item) }));
  item.placeIn(receiver);
  return true;
}

function directionOf(door: Thing, room: Thing): string {
  return door.parents.find((side) => side.parent === room)?.find(Exit)?.state.direction ?? "none";
}
