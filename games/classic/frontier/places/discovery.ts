import {
  Arrived,
  canSee,
  type Listen,
  type Message,
  Moved,
  noteWordsRead,
  Player,
  prose,
  refreshMarks,
  setFlag,
  signatureOf,
  styled,
  type Thing,
  text,
  Viewing,
} from "hearthwild";
import { achieve } from "../exploits/triggers.ts";
import { Den, visitDen } from "../sites/den.ts";
import { restockHoards } from "../sites/hoards.ts";
import { hasSeen, noteProgress } from "../sites/progress.ts";
import { landmarkIn, siteIn } from "../sites/site-in.ts";
import { shutsOutFinder } from "./ignoring.ts";
import { nameOfSigner, Place, type PlaceBehavior, sortOf } from "./place.ts";

export function discoverPlaces(on: Listen): void {
  // This comes before the room is shown, and at a login too.
  on(Moved, ({ thing, to }) => {
    const landmark = to && thing.has(Player) ? landmarkIn(to) : undefined;
    if (!to || !landmark) return;
    claim(to.find(Place) ?? furnish(to), thing);
    if (!hasSeen(thing, landmark)) restockHoards(to);
    visitDen(to);
  });
  on(Arrived, ({ mover, to }) => {
    const landmark = mover.has(Player) ? landmarkIn(to) : undefined;
    if (!landmark || hasSeen(mover, landmark)) return;
    noteProgress(mover, landmark, "seen");
    refreshMarks(mover);
    achieve(mover, "discovered", to);
  });
  on(Viewing, ({ viewer, room, add }) => {
    const place = room.find(Place);
    if (!place || !canSee(viewer, room) || shutsOutFinder(viewer, place)) return;
    const credit = creditFor(place, viewer);
    if (credit) add(credit);
  });
}

function furnish(room: Thing): PlaceBehavior {
  setFlag(room, `place=${sortOf(room)}`);
  if (siteIn(room)) room.attach(Den, {});
  return room.attach(Place, {});
}

/** A place that has neither a name nor a living finder goes to whoever comes next. */
function claim(place: PlaceBehavior, visitor: Thing): void {
  const { finder, naming, barred } = place.state;
  if (naming || nameOfSigner(place.world, finder) !== undefined) return;
  const signed = signatureOf(visitor);
  if (!barred.includes(signed.account)) place.update({ finder: signed });
}

function creditFor(
  { world, state: { finder, naming } }: PlaceBehavior,
  viewer: Thing,
): Message | undefined {
  const who = nameOfSigner(world, finder);
  if (!naming && finder?.id === viewer.id)
    return text`${styled("good", "You were the first to find this place.")} ${prose("You may `name` it, now or whenever you come back.")}`;
  if (!naming) return who && `${who} was the first to find this place, and has yet to name it.`;
  const credit = `${who ?? "Somebody now forgotten"} found this place, and named it ${naming.name}.`;
  if (finder && who)
    noteWordsRead(viewer, {
      by: { ...finder, at: naming.at },
      knownAs: who,
      way: "place name",
      text: credit,
    });
  return credit;
}
