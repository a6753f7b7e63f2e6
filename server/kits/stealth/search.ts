import {
  act,
  canSee,
  defineCommand,
  Exit,
  exitHeading,
  hasProperty,
  type Message,
  mentions,
  openContents,
  partsOf,
  prose,
  type Thing,
} from "hearthwild";
import { alertness, beginAttempt, roll } from "./attempts.ts";
import { knows, learn } from "./finds.ts";
import { type Secret, secretOf } from "./hidden.ts";
import { expose, Hiding, notices } from "./hiding.ts";
import { searchSays } from "./stealth-sentences.ts";

/** Enough for "behind the old oak panelling", and too few to name all that is in the room. */
const MOST_WORDS = 5;

export const search = defineCommand({
  name: "search",
  usage: ["search", "search PLACE"],
  topic: "stealth",
  quiet: true,
  help: "Looks for hidden ways, things and people. You may miss them, but name the right place and you will not.",
  run({ actor, room, args }) {
    beginAttempt(actor, "search");
    const opening = canSee(actor, room) ? searchSays.you() : searchSays.byTouch();
    act(actor, opening, searchSays.others({ actor }));
    const score = roll(actor, alertness);
    const place = args.split(/\s+/).slice(0, MOST_WORDS).join(" ");
    const isFound = (secret: Secret): boolean =>
      !knows(actor, secret) &&
      (score >= secret.state.difficulty || mentions(place, secret.state.clue));
    let finds = 0;
    for (const thing of searchable(actor, room)) {
      const [secret, hidden] = [secretOf(thing), thing.find(Hiding)?.state.score];
      if (secret && isFound(secret)) {
        learn(actor, secret);
        actor.tell(newsOf(thing, secret));
      } else if (
        hidden !== undefined &&
        hidden <= score &&
        thing !== actor &&
        !notices(actor, thing)
      )
        flushOut(actor, thing);
      else continue;
      finds += 1;
    }
    if (finds === 0) actor.tell(searchSays.nothing());
  },
});

/** One who cannot see can still feel for a way out, or a dark room with a hidden exit would be a trap. */
function searchable(actor: Thing, room: Thing): Thing[] {
  const pack = actor.children.flatMap((each) => laidOpen(actor, each));
  const around = room.children.flatMap((each) => laidOpen(actor, each));
  const canBeFelt = (thing: Thing): boolean =>
    thing.has(Exit) || hasProperty(thing, "found-by-touch");
  return [...(canSee(actor, room) ? around : around.filter(canBeFelt)), ...pack];
}

/** A Thing, and all in it that a searcher can get at. */
function laidOpen(actor: Thing, thing: Thing): Thing[] {
  if (thing.children.length === 0 || !canSee(actor, thing)) return [thing];
  const held = [thing, ...partsOf(thing)].flatMap(openContents);
  return [thing, ...held.flatMap((each) => laidOpen(actor, each))];
}

function newsOf(thing: Thing, { state: { found } }: Secret): Message {
  if (found !== undefined) return prose(found);
  return thing.has(Exit)
    ? searchSays.exit({ way: exitHeading(thing) })
    : searchSays.thing({ thing });
}

function flushOut(actor: Thing, hider: Thing): void {
  expose(hider);
  actor.tell(searchSays.hider({ hider }));
  hider.tell(searchSays.foundYou({ actor }));
}
