import {
  audit,
  type Command,
  canSee,
  defineCommand,
  maySpeak,
  refuse,
  relay,
  type Thing,
  text,
} from "hearthwild";
import { isFighting } from "hearthwild/rpg";
import { achieve } from "../exploits/triggers.ts";
import { denizensOf } from "../sites/den.ts";
import {
  giveName,
  LONGEST_NAME,
  objectionTo,
  placeNamed,
  takeNameBack,
  tidyName,
} from "./names.ts";
import { nameOfSigner, Place, type PlaceBehavior } from "./place.ts";

const name = defineCommand({
  name: "name",
  usage: "name NAME",
  topic: "exploring",
  givesWay: true,
  help: `Names the landmark, ruin or lair where you stand, if you were the first to find it and nothing guards it. It can be done once, in up to ${LONGEST_NAME} characters, and everyone will see it for good.`,
  run({ actor, room, args, converse }) {
    placeToName(actor, room);
    if (args !== "") checkedName(actor, args);
    converse(async (dialog) => {
      const typed =
        args || (await dialog.ask({ field: "place-name", label: "What will you call it?" }));
      const chosen = await dialog.turn(() => checkedName(actor, typed));
      const label = `Call this place ${chosen}, for good?`;
      const answer = await dialog.ask({ field: "confirm", label, choices: ["yes", "no"] });
      if (answer === "yes") await dialog.turn(() => christen(actor, room, chosen));
      else dialog.say("You leave it nameless for now.");
    });
  },
});

function placeToName(actor: Thing, room: Thing): PlaceBehavior {
  if (actor.parent !== room) refuse("You must be at a place to name it.");
  const place = room.require(
    Place,
    "Only a landmark, ruin or lair can be named, by whoever first finds it.",
  );
  if (place.state.naming) refuse("This place has its name.");
  if (place.state.finder?.id !== actor.id) refuse("That is for whoever found it first.");
  // A player who is being asked a question cannot flee.
  if (isFighting(actor) || denizensOf(room).length > 0)
    refuse("The present occupants have views on that. See to them first, and the right will keep.");
  return place;
}

function checkedName(actor: Thing, typed: string): string {
  const name = tidyName(typed);
  const objection = objectionTo(actor.world, name);
  return objection === undefined ? name : refuse(objection);
}

/** All is checked again, since the world went on while the player made up their mind. */
function christen(actor: Thing, room: Thing, chosen: string): void {
  const [place, name] = [placeToName(actor, room), checkedName(actor, chosen)];
  if (!maySpeak(actor, { channel: "places" })) return;
  giveName(place, actor, name);
  actor.tell(`You name this place ${name}, and so it will stay.`);
  const onlookers = room.children.filter((thing) => thing.isPlayed && canSee(thing, actor));
  relay(actor, onlookers, text`${actor} names this place ${name}.`, "emote");
  achieve(actor, "place_named", room);
}

const unname = defineCommand({
  name: "@unname",
  usage: ["@unname", "@unname NAME"],
  topic: "moderation",
  role: "moderator",
  exact: true,
  givesWay: true,
  help: "Takes back the name that a player gave to a place on the frontier: this one, or the one of that name. The next visitor from another account may name it.",
  run({ world, actor, room, args }) {
    const place =
      args === "" ? room.find(Place) : placeNamed(world, tidyName(args.replace(/\(.*\)$/, "")));
    const naming = place?.state.naming;
    if (!place || !naming)
      return refuse(args === "" ? "No player has named this place." : "No place has that name.");
    const namer = nameOfSigner(world, place.state.finder) ?? "an erased character";
    takeNameBack(place);
    audit(actor, { action: "unname", detail: `"${naming.name}", given by ${namer}` });
    actor.tell(`${naming.name}, which ${namer} named, is ${naming.former} again.`);
  },
});

export const nameCommands: readonly Command[] = [name, unname];
