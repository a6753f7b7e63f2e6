import {
  act,
  create,
  defineCommand,
  distanceFromHome,
  isGenerated,
  lengthOfTime,
  move,
  Player,
  prose,
  refreshMarks,
  refuse,
  type Thing,
  text,
} from "hearthwild";
import { whyNotRecall } from "hearthwild/kits";
import { isFighting, startCooldown, ticksUntilReady } from "hearthwild/rpg";
import { achieve } from "../exploits/triggers.ts";
import { landmarkIn } from "../sites/site-in.ts";
import { Tent, tentName, tentOf, tentsIn, updateCamp } from "./camp.ts";
import { describeStore, storeOf } from "./store.ts";

const MOST_IN_A_ROOM = 3;
const MINUTES_BETWEEN = { pitch: 2, return: 10 };

const DEEDS = new Map([
  [
    "",
    (actor: Thing, room: Thing) =>
      hasCamp(actor) || !isGenerated(room) ? report(actor) : pitch(actor, room),
  ],
  ["here", pitch],
  ["return", returnToCamp],
  ["strike", strike],
]);

export const camp = defineCommand({
  name: "camp",
  usage: ["camp", "camp here", "camp return", "camp strike"],
  topic: "exploring",
  givesWay: true,
  help: `Pitches a camp of your own on the frontier, or tells of the one that you have. \`camp here\` moves it, with its store. \`camp return\` takes you to it from the town or the frontier, once in ${MINUTES_BETWEEN.return} minutes, and \`recall\` takes you back. Anyone recovers twice as fast at a camp, and you can \`stash\` things at yours. \`camp strike\` takes it down.`,
  run({ actor, room, args }) {
    const deed = DEEDS.get(args.toLowerCase());
    if (!deed) return refuse(prose("You can `camp here`, `camp return` or `camp strike`."));
    if (isFighting(actor)) refuse("Not in the middle of a fight.");
    deed(actor, room);
  },
});

function hasCamp(actor: Thing): boolean {
  return tentOf(actor) !== undefined;
}

function report(actor: Thing): void {
  const room = tentOf(actor)?.parent;
  if (!room) {
    const kept = storeOf(actor)?.children.length ? " What you had stashed will be there." : "";
    actor.tell(
      prose(
        `You have no camp. Go out by any gate, and \`camp here\` where you like the view.${kept}`,
      ),
    );
    return;
  }
  const where = `Your camp is at ${room.name}, ${distanceFromHome(room) ?? 0} steps from Inchmeal.`;
  actor.tell(text`${room === actor.parent ? "This is your camp." : where} ${describeStore(actor)}`);
  actor.tell(
    prose(
      room === actor.parent
        ? "You can `stash` and `unstash` things, or `camp strike`."
        : "`camp return` takes you there, and `camp here` moves it.",
    ),
  );
}

function pitch(actor: Thing, room: Thing): void {
  if (!isGenerated(room)) refuse("You can camp only on the frontier, outside the gates.");
  if (landmarkIn(room)) refuse("This place is spoken for. Camp a step or two away.");
  const old = tentOf(actor);
  if (old?.parent === room) refuse("Your camp is here already.");
  if (tentsIn(room).length >= MOST_IN_A_ROOM) refuse("There is no level ground left here.");
  wait(actor, "pitch", "You have only just pitched a camp.");
  old?.destroy();
  const tent = create("fixture", room, {
    name: tentName(actor.require(Player).state.username),
    keywords: ["camp", "tent", "fire"],
    description:
      "A sheet of canvas, a ring of stones and a kettle. Anyone may rest by the fire, and be the better for it, but the store is its owner's.",
  });
  tent.attach(Tent, { owner: actor.id });
  updateCamp(actor, { tent: tent.id });
  act(
    actor,
    old ? "You move your camp here, kettle and all." : "You pitch your camp, and get a fire going.",
    text`${actor} pitches a camp.`,
  );
  if (!old)
    actor.tell(
      prose(
        "Here you `rest` twice as well, and can `stash` things. `recall` takes you to town, and `camp return` brings you back.",
      ),
    );
  refreshMarks(actor);
  achieve(actor, "camped", room);
}

function returnToCamp(actor: Thing, room: Thing): void {
  const to = tentOf(actor)?.parent ?? refuse("You have no camp to return to.");
  if (to === room) refuse("You are at your camp.");
  const notHere = "You can set out for your camp only from the town or the frontier.";
  if (!isGenerated(room) && !room.origin?.startsWith("town/")) refuse(notHere);
  const hindrance = whyNotRecall(actor, to, notHere);
  if (hindrance !== undefined) refuse(hindrance);
  wait(actor, "return", "Your feet have not forgiven you for the last time.");
  actor.tell("You take the way that you know, and it is shorter than you remember.");
  const reason = move(actor, to, {
    manner: "recall",
    departure: text`${actor} sets off for camp.`,
    arrival: text`${actor} walks into camp.`,
  });
  if (reason !== undefined) refuse(reason);
}

function strike(actor: Thing, room: Thing): void {
  const tent = tentOf(actor) ?? refuse("You have no camp.");
  if (tent.parent !== room) refuse("You must be at your camp to strike it.");
  if (storeOf(actor)?.children.length) refuse(prose("Empty its store first, with `unstash all`."));
  tent.destroy();
  storeOf(actor)?.destroy();
  updateCamp(actor, { tent: undefined, store: undefined });
  act(actor, "You strike your camp, and put the turf back.", text`${actor} strikes a camp.`);
  refreshMarks(actor);
}

/** Refuses until a deed's cooldown is over, and then starts it again. */
function wait(actor: Thing, deed: keyof typeof MINUTES_BETWEEN, excuse: string): void {
  const { world } = actor;
  const left = ticksUntilReady(actor, `camp ${deed}`) * world.tickMs;
  if (left > 0) refuse(text`${excuse} Give it ${lengthOfTime(left)}.`);
  startCooldown(actor, `camp ${deed}`, world.ticksIn(MINUTES_BETWEEN[deed] * 60_000));
}
