import {
  act,
  type Command,
  carried,
  defineCommand,
  findOne,
  type Listen,
  languageOf,
  needsArgs,
  openContents,
  packOf,
  refuse,
  type Search,
  smallWords,
  splitNames,
  type Thing,
  the,
  Used,
  useUp,
  type VerbFit,
  withinReach,
} from "hearthwild";
import { fill, fuelIn, Lamp, type LampBehavior, lifeOf } from "./lamp.ts";
import { fuelSays, lampSays } from "./light-sentences.ts";

type Test = (lamp: LampBehavior) => boolean;

const canLight: Test = (lamp) => !lamp.state.lit && fuelIn(lamp) > 0;
const isLit: Test = ({ state }) => state.lit;
/** A whole flask goes in, so one is not wasted on a lamp that is nearly full. */
const wantsFuel: Test = (lamp) =>
  lamp.state.fuel !== undefined && fuelIn(lamp) < 0.9 * lifeOf(lamp.state);

const light = defineCommand({
  name: "light",
  usage: "light THING",
  topic: "things",
  help: "Lights a torch or a lamp. It burns its fuel until you `extinguish` it.",
  guards: [needsArgs(lampSays.lightWhat())],
  run({ actor, args }) {
    const thing = findOne(args, lamps(actor, canLight));
    kindle(actor, thing.require(Lamp, lampSays.noLamp({ thing: the(thing) })));
  },
});

const extinguish = defineCommand({
  name: "extinguish",
  aliases: ["douse", "snuff", "put out"],
  usage: "extinguish THING",
  topic: "things",
  help: "Puts out a torch or a lamp, which saves its fuel.",
  guards: [needsArgs(lampSays.extinguishWhat())],
  run({ actor, args }) {
    const thing = findOne(args, lamps(actor, isLit));
    const lamp = thing.find(Lamp);
    putOut(actor, lamp?.state.lit ? lamp : refuse(lampSays.notLit({ lamp: the(thing) })));
  },
});

const refuel = defineCommand({
  name: "refuel",
  aliases: ["fill", "refill"],
  usage: ["refuel LAMP", "refuel LAMP with FUEL"],
  topic: "things",
  help: "Fills a lamp from fuel that you carry.",
  guards: [needsArgs(fuelSays.what())],
  run({ world, actor, args }) {
    const search = lamps(actor, wantsFuel);
    const joints = smallWords(languageOf(world), "with", "from", "using");
    const [typed, typedFuel] = splitNames(args, joints, search);
    const thing = findOne(typed, search);
    const lamp = thing.require(Lamp, fuelSays.takesNone({ lamp: the(thing) }));
    const canActOn = (item: Thing): boolean => fills(item, lamp);
    const fuel =
      typedFuel === undefined
        ? packOf(actor).find(canActOn)
        : findOne(typedFuel, { ...carried(actor), canActOn, inside: openContents });
    pour(actor, fuel, lamp);
  },
});

export const lampCommands: readonly Command[] = [light, extinguish, refuel];

export const lampFits: Readonly<Record<string, VerbFit>> = {
  light: (thing, soFar) => soFar || passes(thing, canLight),
  extinguish: (thing, soFar) => soFar || passes(thing, isLit),
  refuel: (thing, soFar) => soFar || passes(thing, (lamp) => wantsFuel(lamp) && fuelIn(lamp) === 0),
};

/** `use` does all that these commands do, so lamps still work in a game that has taken their names. */
export function useLamps(on: Listen): void {
  on(Used, ({ actor, item, target, handled }) => {
    const lamp = (target ?? item).find(Lamp);
    if (!lamp || (target && !(fills(item, lamp) && item.ancestors.includes(actor)))) return;
    if (target) pour(actor, item, lamp);
    else (lamp.state.lit ? putOut : kindle)(actor, lamp);
    handled();
  });
}

function kindle(actor: Thing, lamp: LampBehavior): void {
  const names = { actor, lamp: the(lamp.thing) };
  if (lamp.state.lit) refuse(lampSays.alreadyLit(names));
  if (fuelIn(lamp) === 0) refuse(lampSays.empty(names));
  lamp.update({ lit: true });
  act(actor, lampSays.youLight(names), lampSays.lights({ actor, lamp: lamp.thing }));
}

function putOut(actor: Thing, lamp: LampBehavior): void {
  const { thing } = lamp;
  act(
    actor,
    lampSays.youExtinguish({ lamp: the(thing) }),
    lampSays.extinguishes({ actor, lamp: thing }),
  );
  lamp.update({ lit: false });
}

function pour(actor: Thing, fuel: Thing | undefined, lamp: LampBehavior): void {
  const name = the(lamp.thing);
  if (lamp.state.fuel === undefined) refuse(fuelSays.takesNone({ lamp: name }));
  if (!wantsFuel(lamp)) refuse(fuelSays.full({ lamp: name }));
  if (!fuel) refuse(fuelSays.none({ lamp: name }));
  if (!fills(fuel, lamp)) refuse(fuelSays.wrong({ lamp: name, fuel }));
  act(actor, fuelSays.you({ lamp: name, fuel }), fuelSays.others({ actor, lamp: lamp.thing }));
  const reason = useUp(actor, fuel);
  if (reason !== undefined) refuse(reason);
  fill(lamp);
}

function fills(item: Thing, { state, thing }: LampBehavior): boolean {
  return (
    state.fuel !== undefined && item.is(state.fuel) && item !== thing && item.children.length === 0
  );
}

function lamps(actor: Thing, wanted: Test): Search {
  const prefer = [
    (thing: Thing): boolean => passes(thing, wanted),
    (thing: Thing): boolean => thing.parent === actor,
  ];
  return {
    ...withinReach(actor),
    canActOn: (thing) => thing.has(Lamp),
    prefer,
    inside: openContents,
  };
}

function passes(thing: Thing, test: Test): boolean {
  const lamp = thing.find(Lamp);
  return lamp !== undefined && test(lamp);
}
