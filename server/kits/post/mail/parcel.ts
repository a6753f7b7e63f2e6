import {
  createApart,
  Destroyed,
  defineBehavior,
  keepFor,
  link,
  Moved,
  millisecondsIn,
  plainWords,
  type Thing,
  z,
} from "hearthwild";
import { limitsOf } from "../writing/limits.ts";
import { bylineOf } from "../writing/writing.ts";
import { parcelSays as says } from "./mail-sentences.ts";
import { addLetter, takeOffLetter, takeReceipt } from "./mailbox.ts";

/**
 * Holds what is in the post. It is in no room and no pack, so no reset, death or rollback reaches
 * into it, and it is loaded only when someone asks for it.
 */
export const Parcel = defineBehavior({
  name: "hearthwild.parcel",
  internal: true,
  state: {
    /** The sender's id. */
    from: z.string(),
    /** The id of the character in whose mailbox it waits. */
    to: z.string(),
  },
  listen(on) {
    // Whatever empties it, be that its owner, an admin or an item's own timer.
    on(Moved, ({ world, thing: parcel }, { from }) => {
      if (from === parcel) world.beforeTurnEnds(parcel, endIfEmpty);
    });
    on(Destroyed, ({ world, thing, state }) => {
      takeReceipt(world, state.from, thing.id);
      takeOffLetter(world, state.to, thing.id, "ended");
    });
  },
  timers: { lapse: ({ thing }) => void sendBack(thing) },
});

export function emptyParcel(sender: Thing, addressee: Thing): Thing {
  const { world } = sender;
  const parcel = createApart(world, "item", { name: plainWords(world, says.name()) });
  const wait = world.ticksIn(limitsOf(world).parcelDays * millisecondsIn("1d"));
  parcel.attach(Parcel, { from: sender.id, to: addressee.id }).schedule("lapse", wait);
  keepFor(parcel, addressee.id);
  return parcel;
}

/**
 * Puts a parcel in its sender's mailbox, however full that is, to wait there for good.
 * @returns false if it has come back already, or its sender has been erased.
 */
export function sendBack(parcel: Thing): boolean {
  const [{ world }, label] = [parcel, parcel.require(Parcel)];
  const { from, to } = label.state;
  const receipt = takeReceipt(world, from, parcel.id);
  if (!receipt) return false;
  takeOffLetter(world, to, parcel.id, "returned");
  keepFor(parcel, from);
  label.update({ to: from });
  label.cancel("lapse");

  const by = { ...receipt.to, at: world.clock.now() };
  const { number } = addLetter(world, from, {
    by,
    subject: receipt.subject,
    parcel: parcel.id,
    isReturn: true,
  });
  const sender = world.things.find(from);
  if (sender?.isPlayed)
    sender.tell(
      says.cameBack({ writer: bylineOf(sender, by).writer, command: link(`mail read ${number}`) }),
    );
  return true;
}

function endIfEmpty(parcel: Thing): void {
  if (parcel.children.length === 0) parcel.destroy();
}
