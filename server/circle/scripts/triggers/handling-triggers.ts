import {
  canSee,
  Exit,
  Handling,
  type Listen,
  Opened,
  type PayloadOf,
  Received,
  type Thing,
} from "hearthwild";
import { Consuming, Money } from "hearthwild/rpg";
import { isImported } from "../../numbers/zones.ts";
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
  const [room, holder] = [actor.parent, item.parent];
  if (!room) return false;
  const isAsItWas = (): boolean =>
    item.exists &&
    item.parent === holder &&
    actor.parent === room &&
    (receiver?.parent ?? room) === room &&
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
        (stops(first(item, "give"), { victim: receiver }) ||
          stops(first(receiver, "receive"), { object: item }))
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

function directionOf(door: Thing, room: Thing): string {
  return door.parents.find((side) => side.parent === room)?.find(Exit)?.state.direction ?? "none";
}
