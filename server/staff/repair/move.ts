import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { ownedBy } from "../../engine/core/thing-row.ts";
import { the } from "../../engine/text/the.ts";
import { Player, playerHolding, usernameOf } from "../../features/characters/player.ts";
import { admits } from "../../features/drafts/draft.ts";
import { keepRoom } from "../../features/frontier/provisional.ts";
import { holderOf } from "../../features/items/compartments.ts";
import { noteWhereabouts } from "../../features/placements/whereabouts.ts";
import { homecoming } from "../../features/players/connecting.ts";
import { Room } from "../../features/space/room.ts";
import { sendTo } from "../../features/travel/move.ts";
import { requireHolder } from "../building/commands/create.ts";
import { findPlace, readMoving } from "../building/commands/move.ts";
import { findRoom } from "../building/subjects/find-room.ts";
import { findThing } from "../building/subjects/find-subject.ts";
import { auditRepair } from "./audit-repair.ts";
import { requirePlaced, requirePortable, warnIfOverloaded } from "./carrying.ts";
import { findById, findTarget } from "./find-target.ts";
import { labelOf, placeOf } from "./labels.ts";
import { moveSum, readPayment } from "./move-sum.ts";
import { notify } from "./notify.ts";
import { requireOutsideDrafts } from "./outside-drafts.ts";
import { repairSays as says } from "./repair-sentences.ts";
import { type Repair, WHOLE_NAME } from "./repairing.ts";

export const move: Repair = {
  namesIn(args) {
    const { what, where } = readMoving(args);
    return [what, where];
  },
  run({ world, actor, room, args }, build) {
    const moving = readMoving(args);
    const { what, where, isInside } = moving;
    const payment = readPayment(actor, what);
    if (payment) return moveSum(actor, payment, findTarget(actor, where));
    const target = findTarget(actor, what);
    if (target?.has(Player)) {
      const to = /^(here)?$/i.test(where)
        ? room
        : (findById(world, where) ?? findRoom(actor, where));
      return moveCharacter(actor, target, to?.has(Room) ? to : refuse("There is no such room."));
    }

    const receiver = findTarget(actor, where, { orRoom: !isInside });
    if (!target && !playerHolding(receiver)) return build();
    const thing = target ?? findById(world, what) ?? findThing(actor, what);
    const place = receiver ?? findById(world, where) ?? findPlace(actor, moving);
    // The matcher finds a player who is near by the start of their name, which may be a bystander's.
    if (thing.has(Player) || (place.has(Player) && !receiver)) refuse(WHOLE_NAME);
    moveThing(actor, thing, place);
  },
};

function moveCharacter(admin: Thing, character: Thing, room: Thing): void {
  const name = usernameOf(character);
  if (!admits(room, character)) refuse(`That is in a draft area, which does not admit ${name}.`);
  const from = character.parent ?? homecoming(character);
  if (from === room) refuse(`${name} is there already.`);
  const detail = `moved from ${labelOf(from)} to ${labelOf(room)}`;
  auditRepair(admin, { concerns: [character], detail });
  if (character.parent) {
    notify(admin, character, (by) => says.movesYou({ admin: by }));
    sendTo(character, room);
    admin.tell(`You move ${name} to ${labelOf(room)}.`);
    return;
  }
  // New ground on the frontier is taken away again if nobody comes.
  keepRoom(room);
  character.require(Player).update({ lastRoom: room.id });
  admin.tell(`${name} is offline, and will come back in ${labelOf(room)}.`);
}

/** It moves as if someone had carried it, so its placement stays as it is. But nobody is asked. */
function moveThing(admin: Thing, thing: Thing, place: Thing): void {
  const [giver, taker] = [playerHolding(thing), playerHolding(place)];
  requirePlaced(thing);
  if (!giver && taker) requirePortable(thing);
  requireHolder(place);
  for (const each of [thing, place]) requireOutsideDrafts(each);
  if (holderOf(thing) === place) refuse("It is there already.");
  if (place === thing || place.ancestors.includes(thing)) refuse("It cannot go inside itself.");

  const from = placeOf(thing);
  const leaves = giver === taker ? says.rearranges : says.takes;
  notify(admin, thing, (by) => leaves({ admin: by, thing: the(thing) }));
  thing.placeIn(place);
  // Logging out notes what a character takes out of the world, and this one has logged out already.
  if (taker && !taker.parent) for (const each of ownedBy(thing)) noteWhereabouts(each);
  if (taker !== giver) notify(admin, thing, (by) => says.gives({ admin: by, things: thing }));

  const moved = `${labelOf(thing)} from ${from} to ${placeOf(thing)}`;
  auditRepair(admin, { concerns: [giver, taker], detail: `moved ${moved}` });
  admin.tell(`You move ${moved}.`);
  warnIfOverloaded(admin, place);
}
