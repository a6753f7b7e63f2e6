// The postmaster and the innkeepers, whose work the engine does anywhere and for nothing.

import {
  type Command,
  defineCommand,
  defineSentences,
  type Guard,
  handOn,
  type Listen,
  refuse,
  type Thing,
  Typed,
  tryDeed,
} from "hearthwild";
import type { PostOffice } from "hearthwild/kits";
import { atHand, entriesOf } from "../table/table.ts";

export const counterSays = defineSentences("circle.counter", {
  office: "any postmaster's counter",
  noPostmaster: "There is no postmaster here, but you can read your `mail` anywhere.",
  rentIsFree: "Rent is free. You can `quit` anywhere, and all that you have is kept for you.",
});

export function postmastersFor(player: Thing): PostOffice[] {
  const entries = entriesOf(player.world, "postmaster");
  if (!entries.some(({ mobiles, objects, rooms }) => mobiles[0] ?? objects[0] ?? rooms[0]))
    return [];
  return [{ name: counterSays.office(), isHere: atHand(player, "postmaster") !== undefined }];
}

const atPostmaster: Guard = ({ actor }) =>
  atHand(actor, "postmaster") ? undefined : counterSays.noPostmaster();

const check = defineCommand({
  name: "check",
  topic: "talking",
  quiet: true,
  help: "Asks a postmaster what `mail` you have.",
  guards: [atPostmaster],
  run: (context) => handOn(context, "mail"),
});

const receive = defineCommand({
  name: "receive",
  topic: "talking",
  help: "Has a postmaster hand over your parcels, and the oldest letter that you have not read.",
  guards: [atPostmaster],
  run(context) {
    const [noLetter, noParcel] = ["read", "take"].map((step) =>
      tryDeed(context.world, () => void handOn(context, "mail", step)),
    );
    if (noLetter && noParcel) refuse(noLetter);
  },
});

const rent = defineCommand({
  name: "rent",
  topic: "you",
  quiet: true,
  help: "There is no need to rent a room. You can `quit` anywhere, and lose nothing.",
  run: ({ actor }) => actor.tell(counterSays.rentIsFree()),
});

export const counterCommands: readonly Command[] = [check, receive, rent];

/** At an inn, a bare `offer` asks the price of a room. */
export function answerOffers(on: Listen): void {
  on(Typed, ({ actor, verb, args, handled }) => {
    if (args !== "" || verb.toLowerCase() !== "offer") return;
    if (!(atHand(actor, "receptionist") ?? atHand(actor, "cryogenicist"))) return;
    actor.tell(counterSays.rentIsFree());
    handled();
  });
}
