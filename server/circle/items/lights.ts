import {
  Altered,
  act,
  carried,
  defineBehavior,
  Examined,
  FlagChanged,
  findAll,
  handOn,
  hasProperty,
  isSo,
  isWorn,
  type Listen,
  lengthOfTime,
  link,
  plainWords,
  playersInWorld,
  refuse,
  setProperty,
  type Thing,
  Ticked,
  the,
  Unworn,
  Used,
  Viewing,
  visibleTo,
  Worn,
  type Wrapper,
} from "hearthwild";
import { factOf, setFact } from "../facts/facts.ts";
import { HOUR_MS } from "../facts/hours.ts";
import { wornAt } from "../facts/slots.ts";
import { isImported } from "../numbers/zones.ts";
import { takeInHand } from "./hold.ts";
import { lightSays } from "./item-sentences.ts";

/** Its Thing shines while it is in the light slot, for the hours in its `val2`. Below 0, that is for ever. */
export const Light = defineBehavior({
  name: "circle.light",
  summary: "Shines while it is held, for the hours in its flag circle/val2",
  wholeOnly: true,
  listen(on) {
    for (const change of [Worn, Unworn]) on(change, ({ thing }) => review(thing));
    on(Examined, ({ thing }, { actor }) => {
      const hours = factOf(thing, "val2");
      const time = lengthOfTime(Math.max(1, Math.round((hours * HOUR_MS) / 60_000)) * 60_000);
      if (hours >= 0) actor.tell(hours === 0 ? lightSays.spent() : lightSays.left({ time }));
    });
    on(Used, ({ thing }, { actor, target, handled }) => {
      if (target || thing.parent !== actor) return;
      const reason = takeInHand(actor, thing);
      if (reason !== undefined) refuse(reason);
      handled();
    });
  },
});

export function tendLights(on: Listen): void {
  on(FlagChanged, ({ thing }) => {
    if (thing.has(Light)) review(thing);
  });
  // As in Circle, only the lights of those who are playing burn down.
  on(Ticked, ({ world, tick }) => {
    if (tick % world.ticksIn(HOUR_MS) !== 0) return;
    for (const player of playersInWorld(world)) if (player.isPlayed) burnAnHour(player);
  });
  on(Viewing, ({ viewer, room, add }) => {
    if (room !== viewer.parent || !isImported(viewer.world) || !isSo("dark", room)) return;
    const item = visibleTo(viewer, viewer.children).find(
      (each) => each.has(Light) && factOf(each, "val2") !== 0,
    );
    if (!item) return;
    const hold = link(`hold #${item.id}`, plainWords(viewer, lightSays.holdVerb()));
    add(lightSays.hint({ hold, item: the(item) }));
  });
}

/** Those who know the light kit's commands get what they mean by them. */
export const lightWrappers: Readonly<Record<string, Wrapper>> = {
  light: forLights("hold"),
  extinguish: forLights("remove"),
};

function forLights(verb: string): Wrapper {
  return (context, next) => {
    const named = findAll(context.args, carried(context.actor));
    const lights = named.filter((item) => item.has(Light));
    const light = lights.find((item) => isWorn(item) === (verb === "remove")) ?? lights[0];
    if (light) handOn(context, verb, `#${light.id}`);
    else next();
  };
}

function review(light: Thing): void {
  if (!light.exists) return;
  const isHeldUp = light.parent !== undefined && wornAt(light.parent, "light") === light;
  const shines = isHeldUp && factOf(light, "val2") !== 0;
  if (shines === hasProperty(light, "glowing")) return;
  setProperty(light, "glowing", shines);
  light.publish(Altered, { thing: light });
}

function burnAnHour(actor: Thing): void {
  const light = wornAt(actor, "light");
  const hours = light?.has(Light) ? factOf(light, "val2") - 1 : -1;
  if (!light || hours < 0) return;
  const item = the(light);
  if (hours === 1) actor.tell(lightSays.flickers({ item }));
  if (hours === 0) act(actor, lightSays.dies({ item }), lightSays.othersDies({ actor }));
  setFact(light, "val2", hours);
}
