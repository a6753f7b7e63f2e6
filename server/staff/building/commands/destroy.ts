import { needsArgs } from "../../../engine/commands/guards.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import { announce } from "../../../engine/text/announce.ts";
import { the } from "../../../engine/text/the.ts";
import { capitalized } from "../../../engine/words/english.ts";
import { styled, text } from "../../../engine/words/spans.ts";
import { isTaken } from "../../../features/blueprint/placed-things.ts";
import { isHeldByPlayer } from "../../../features/live-update/edit-over-play.ts";
import { Exit } from "../../../features/space/exit.ts";
import { Area, Room } from "../../../features/space/room.ts";
import { build, buildingCommand } from "../editing/build.ts";
import { reclaim } from "../editing/reclaim.ts";
import { demolition } from "../subjects/demolition.ts";
import { findSubject } from "../subjects/find-subject.ts";
import { unlinked } from "../subjects/linking.ts";
import { buildingSays } from "./bystander-sentences.ts";

export const destroy = buildingCommand({
  name: "@destroy",
  usage: [
    "@destroy here",
    "@destroy room KEY",
    "@destroy kind KEY",
    "@destroy area",
    "@destroy NAME's THING",
    "@destroy THING",
  ],
  exact: true,
  help: "Removes a thing, a door, a kind, a room or a whole area. It goes on the shelf with all that is in it, and players step out to somewhere safe. A room's exits go with it. The form with a NAME is for admins: see `help repair`.",
  guards: [needsArgs("Destroy what? For this room, say: @destroy here")],
  run(context) {
    const { world, actor, room, args } = context;
    const { sort, key, label, thing, rewrite } = findSubject(actor, args);
    // What a player holds is never taken, so the builder lets go of it first.
    if (thing && isHeldByPlayer(thing)) thing.placeIn(room);
    if (thing && (sort === "placement" || sort === "live")) {
      const seen = buildingSays.unmakes({ builder: actor, thing: the(thing) });
      announce(room, seen, { about: thing, except: [actor] });
    }
    const way = thing?.find(Exit)?.state.direction;
    if (way) build(context, { edits: unlinked(room, way) });
    else if (sort === "live" && thing) {
      if ([Room, Area].some((type) => thing.has(type)))
        refuse("The land itself cannot be destroyed.");
      build(context, { shelve: [thing] });
    } else if (sort === "placement" && thing) {
      reclaim(actor, thing);
      // What another player has had does not go with its placement, but this one was named.
      build(context, { edits: rewrite(undefined), shelve: isTaken(thing) ? [thing] : [] });
    } else {
      const isPlace = sort === "room" || sort === "area";
      build(context, { edits: isPlace ? demolition(world, key) : rewrite(undefined) });
    }

    actor.tell(text`${capitalized(label)} is gone. ${styled("command", "@undo")} brings it back.`);
  },
});
