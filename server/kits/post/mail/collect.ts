import {
  announce,
  type CommandContext,
  handleEach,
  link,
  refuse,
  Taken,
  type Thing,
} from "hearthwild";
import { means, numberIn } from "../writing/steps.ts";
import { bylineOf } from "../writing/writing.ts";
import { listGoods } from "./goods.ts";
import { parcelSays as says } from "./mail-sentences.ts";
import { type Letter, letterMeant, mailboxOf } from "./mailbox.ts";
import { demandCounter } from "./offices.ts";
import { sendBack } from "./parcel.ts";

/** Each is a load, and a run of the turn. */
const MOST_AT_ONCE = 10;

/** `mail take N`, or without a number whatever waits. */
export function take({ world, actor, room }: CommandContext, typed: string): void {
  const isAll = typed === "" || means(world, typed, "all", "parcel", "parcels");
  const letters = isAll
    ? mailboxOf(world, actor.id).letters.filter(({ parcel }) => parcel)
    : [letterMeant(actor, typed)];
  if (letters.length === 0) refuse(says.none());
  const parcels = letters.slice(0, MOST_AT_ONCE).map((letter) => parcelOf(actor, letter));
  demandCounter(actor);

  const taken = parcels.flatMap((parcel) => unpack(actor, parcel));
  if (taken.length > 0) announce(room, says.collects({ actor }), { about: actor, except: [actor] });
  if (letters.length > parcels.length || parcels.some(({ children }) => children.length > 0))
    actor.tell(says.rest({ command: link(`mail take ${typed}`.trim()) }));
}

/** `mail return N`. The letter stays. */
export function giveBack({ actor }: CommandContext, typed: string): void {
  const letter = letterMeant(actor, typed);
  if (!sendBack(parcelOf(actor, letter)))
    refuse(says.noSender({ command: link(`mail take ${letter.number}`) }));
  actor.tell(says.returned({ name: bylineOf(actor, letter.by).writer }));
}

/** `mail recall N`, for a parcel that went to the wrong player, or to one who does not come. */
export function recall({ world, actor }: CommandContext, typed: string): void {
  const { receipts } = mailboxOf(world, actor.id);
  const { parcel } =
    receipts.find(({ number }) => number === numberIn(typed)) ?? refuse(says.notSent());
  sendBack(world.things.need(parcel) ?? refuse(says.damaged()));
}

function parcelOf({ world }: Thing, { number, parcel }: Letter): Thing {
  return world.things.need(parcel ?? refuse(says.without({ number }))) ?? refuse(says.damaged());
}

/** Whatever they cannot take, as with full hands, stays in the parcel. */
function unpack(actor: Thing, parcel: Thing): Thing[] {
  const taken: Thing[] = [];
  handleEach(actor, parcel.children, (item) => {
    const reason = item.moveTo(actor);
    if (reason === undefined) taken.push(item);
    return reason;
  });
  if (taken.length > 0) actor.tell(says.taken({ things: listGoods(taken) }));
  for (const item of taken)
    if (item.parent === actor) actor.world.events.publish(Taken, { actor, item }, [item, actor]);
  return taken;
}
