import {
  announce,
  type CommandContext,
  handleEach,
  languageOf,
  link,
  meantBy,
  needIfSound,
  refuse,
  Taken,
  type Thing,
} from "hearthwild";
import { numberIn } from "../writing/steps.ts";
import { bylineOf } from "../writing/writing.ts";
import { listGoods } from "./goods.ts";
import { parcelSays as says } from "./mail-sentences.ts";
import { type Letter, letterMeant, mailboxOf, takeOffLetter } from "./mailbox.ts";
import { demandCounter } from "./offices.ts";
import { sendBack } from "./parcel.ts";

/** Each is a load, and a run of the turn. */
const MOST_AT_ONCE = 10;

/** `mail take N`, or without a number whatever waits. */
export function take({ world, actor, room }: CommandContext, typed: string): void {
  const isAll = typed === "" || meantBy(languageOf(world), typed, ["all", "parcel", "parcels"]);
  const letters = isAll
    ? mailboxOf(world, actor.id).letters.filter(({ parcel }) => parcel)
    : [letterMeant(actor, typed)];
  if (letters.length === 0) refuse(says.none());
  const parcels = isAll ? firstSound(actor, letters) : letters.map((each) => parcelOf(actor, each));
  demandCounter(actor);

  const taken = parcels.flatMap((parcel) => unpack(actor, parcel));
  if (taken.length > 0) announce(room, says.collects({ actor }), { about: actor, except: [actor] });
  const hasMore = parcels.length === MOST_AT_ONCE && letters.length > MOST_AT_ONCE;
  if (hasMore || parcels.some(({ children }) => children.length > 0))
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
  sendBack(needIfSound(world, parcel) ?? refuse(says.notRecalled()));
}

function parcelOf({ world }: Thing, { number, parcel }: Letter): Thing {
  return (
    needIfSound(world, parcel ?? refuse(says.without({ number }))) ??
    refuse(says.damaged({ number }))
  );
}

/** One that cannot be loaded holds up no other. */
function firstSound(actor: Thing, letters: readonly Letter[]): Thing[] {
  const parcels: Thing[] = [];
  for (const { number, parcel: id = "" } of letters) {
    if (parcels.length === MOST_AT_ONCE) break;
    const parcel = needIfSound(actor.world, id);
    if (parcel) parcels.push(parcel);
    else actor.tell(says.damaged({ number }));
  }
  return parcels;
}

/** Whatever they cannot take, as with full hands, stays in the parcel. */
function unpack(actor: Thing, parcel: Thing): Thing[] {
  const taken: Thing[] = [];
  handleEach(actor, parcel.children, (item) => {
    const reason = item.moveTo(actor);
    if (reason === undefined) taken.push(item);
    return reason;
  });
  if (parcel.children.length === 0) takeOffLetter(actor.world, actor.id, parcel.id, "collected");
  if (taken.length > 0) actor.tell(says.taken({ things: listGoods(taken) }));
  for (const item of taken)
    if (item.parent === actor) actor.world.events.publish(Taken, { actor, item }, [item, actor]);
  return taken;
}
