import {
  act,
  bringToMind,
  canSee,
  create,
  createFor,
  defineCommand,
  defineSentences,
  hasProperty,
  millisecondsIn,
  nameOfKind,
  plainWords,
  prose,
  type Random,
  refuse,
  rehearse,
  series,
  type TextPiece,
  type Thing,
  type World,
} from "hearthwild";
import { isFighting } from "hearthwild/rpg";
import { Foraged } from "../common/events.ts";
import type { Need } from "../common/need.ts";
import { wordsFor } from "../common/need-words.ts";
import { objectsInPack, surroundingsOf, toolsAmong, whyNotCarry } from "../common/reach.ts";
import { type Find, findsOn, type Ground, groundsIn } from "./ground.ts";
import { type Allowance, takePick } from "./picked.ts";

/** The frontier has no end of fresh rooms, so the forager has a limit too. */
const SEARCHES_AT_A_STRETCH = 15;
const REST_MS = 10_000;

export const forageSays = defineSentences("crafting.forage", {
  fighting: "You can't forage in the middle of a fight.",
  unseen: "You can't see well enough to forage.",
  barren: "There is nothing to gather here.",
  notNow: "There is nothing to gather here just now.",
  needsTools: "To gather anything here you need {tools}.",
  clean: "This place has been picked clean. It will grow back in time.",
  tired: "Your back aches from stooping. Give it a few moments.",
  inVain: "You search about, and find nothing worth having.",
  found: "You search about, and find {item}.",
  setDown: "You search about, and find {item}, but have to leave it on the ground.",
  hadEnough: "You find {item}, but let it be. Too many that you found before are still unused.",
  searches: "{actor} searches about.",
  finds: "{actor} searches about, and finds {item}.",
  last: "That is the last of it here for a while.",
  lastUntooled:
    "That is the last of it here for a while. You might have found other things with {tools}.",
});

export const forage = defineCommand({
  name: "forage",
  aliases: ["gather"],
  topic: "things",
  help: "Searches the place for something to eat, sell or `craft` with. What you find depends on the country, the season and your tools. A place is soon picked clean, and slowly grows back.",
  guards: [
    ({ actor }) => (isFighting(actor) ? forageSays.fighting() : undefined),
    ({ actor, room }) => (canSee(actor, room) ? undefined : forageSays.unseen()),
  ],
  run({ world, actor, room }) {
    const grounds = groundsIn(room, actor);
    if (grounds.length === 0) refuse(forageSays.barren());
    const present = findsOn(grounds, room, actor);
    const atHand = [...objectsInPack(actor), ...surroundingsOf(actor)];
    const wanted = present
      .flatMap(({ tools }) => tools)
      .filter((tool) => toolsAmong(actor, atHand, tool).length === 0);
    const finds = present.filter(({ tools }) => !tools.some((tool) => wanted.includes(tool)));
    if (!finds.some(({ kind }) => kind))
      refuse(
        wanted.length > 0
          ? forageSays.needsTools({ tools: anyOf(actor, wanted) })
          : forageSays.notNow(),
      );

    const left = takePick(room, allowanceOf(world, grounds)) ?? refuse(forageSays.clean());
    const pace = { picks: SEARCHES_AT_A_STRETCH, ticks: world.ticksIn(REST_MS) };
    if (takePick(actor, pace) === undefined) refuse(forageSays.tired());
    turnUp(actor, room, drawFrom(world.random, finds));
    if (left > 0) return;
    actor.tell(
      wanted.length > 0
        ? forageSays.lastUntooled({ tools: anyOf(actor, wanted) })
        : forageSays.last(),
    );
  },
});

/** Where several entries cover a room, the most generous counts. */
function allowanceOf(world: World, grounds: readonly Ground[]): Allowance {
  const soonest = Math.min(...grounds.map(({ regrows }) => millisecondsIn(regrows)));
  return {
    picks: Math.max(...grounds.map(({ picks }) => picks)),
    ticks: Math.max(1, world.ticksIn(soonest)),
  };
}

function drawFrom(random: Random, finds: readonly Find[]): Find | undefined {
  let rest = random.fraction() * finds.reduce((sum, { weight }) => sum + weight, 0);
  return finds.find(({ weight }) => {
    rest -= weight;
    return rest < 0;
  });
}

/** Full hands do not take the search back, or they would be a way to draw again. */
function turnUp(actor: Thing, room: Thing, { kind, text }: Partial<Find> = {}): void {
  const { world } = actor;
  if (text) actor.tell(prose(text.trim()));
  if (!kind) {
    act(actor, forageSays.inVain(), forageSays.searches({ actor }));
    return;
  }
  const canCarry = rehearse(world, () => {
    const trial = create(kind, room);
    return hasProperty(trial, "portable") && whyNotCarry(actor, trial) === undefined;
  });
  const item = createFor(actor, kind, actor);
  if (!item) {
    const passedOver = forageSays.hadEnough({ item: nameOfKind(world, kind) });
    act(actor, passedOver, forageSays.searches({ actor }));
    return;
  }
  if (!canCarry) item.placeIn(room);
  act(
    actor,
    forageSays[canCarry ? "found" : "setDown"]({ item }),
    forageSays.finds({ actor, item }),
  );
  bringToMind(actor, [item]);
  world.events.publish(Foraged, { actor, item }, [item, actor]);
}

function anyOf(actor: Thing, tools: readonly Need[]): TextPiece {
  const words = tools.map((tool) => plainWords(actor, wordsFor(actor.world, tool)));
  return series([...new Set(words)], "or");
}
