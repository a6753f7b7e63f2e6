import { harmlessLine, harmlessText } from "hearthwild/protocol";
import { z } from "zod";
import { clearFlag, flag, flagsOf, setFlag } from "../../engine/chains/flags.ts";
import { pickLine, pickMessage } from "../../engine/chains/lines.ts";
import type { Json } from "../../engine/core/json.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { announce } from "../../engine/text/announce.ts";
import { the } from "../../engine/text/the.ts";
import { Player } from "../../features/characters/player.ts";
import { Room } from "../../features/space/room.ts";
import { travelSays } from "../../features/travel/travel-sentences.ts";
import { callHandler } from "./call-handler.ts";
import { destroyThing, moveThing } from "./disposal.ts";
import { buildersOf } from "./faults.ts";
import { type Request, request } from "./request.ts";
import { isAtHome, mayDirect, refuseLentRoom } from "./rights.ts";
import { fault } from "./sandbox.ts";
import type { Scene } from "./scene.ts";
import { wait } from "./waits.ts";

const MOST_FLAGS = 500;
const LONGEST_WAIT_SECONDS = 30 * 24 * 60 * 60;

const text = z.string().overwrite(harmlessText);

/** What a script can do. Each is left out for a Thing that it may no longer touch. */
export const actions: Readonly<Record<string, Request>> = {
  tell: request({ text }, ({ context }, thing, { text }) => {
    if (thing.has(Room)) announce(thing, pickMessage(context, text));
    else thing.tell(pickMessage(context, text));
  }),
  say: request({ text }, (scene, thing, args) => void call(scene, voiced(thing), "say", args)),
  emote: request({ text }, (scene, thing, args) => void call(scene, voiced(thing), "emote", args)),
  setFlag: request({ flag }, (scene, thing, { flag }) => {
    setFlag(flagged(scene, thing), flag);
    if (flagsOf(thing).length > MOST_FLAGS)
      fault(`A script cannot give a Thing over ${MOST_FLAGS} flags. Use vars.`);
  }),
  clearFlag: request({ flag }, (scene, thing, { flag }) => clearFlag(flagged(scene, thing), flag)),
  call: request(
    { handler: z.string().max(100), args: z.custom<Json>(), actor: z.int().optional() },
    (scene, thing, { handler, args, actor }) =>
      call(scene, thing, handler, args, actor === undefined ? undefined : scene.thingAt(actor)),
  ),
  moveTo: request({ place: z.union([z.string(), z.int()]) }, (scene, thing, { place }) => {
    if (typeof place === "number") return moveThing(scene, thing, scene.thingAt(place));
    const { self } = scene.context;
    return thing === self
      ? call(scene, self, "teleport", { to: place, who: "self" })
      : call(scene, self, "teleport", { to: place }, thing);
  }),
  destroy: request({}, destroyThing),
  after: request(
    { seconds: z.number().min(0).max(LONGEST_WAIT_SECONDS), label: z.string().min(1).max(200) },
    ({ context }, _, { seconds, label }) => wait(context, seconds, label),
  ),
  cancel: request({ text }, ({ context }, self, { text }) => {
    const cancel =
      context.cancel ?? fault("Only what is about to happen can be cancelled, such as leaving.");
    const barred = self.has(Room)
      ? travelSays.barredByPlace()
      : travelSays.barred({ blocker: the(self) });
    cancel(text.trim() === "" ? barred : pickLine(context, text));
  }),
  log: request({ text }, ({ context: { world, args } }, self, { text }) => {
    for (const builder of buildersOf(world, args))
      if (builder.area === self.area)
        builder.tell(`[${self.name}] ${harmlessLine(text)}`, "system");
  }),
};

/** @returns whether the handler applied. */
function call(scene: Scene, thing: Thing, handler: string, args: Json, other?: Thing): boolean {
  const { context } = scene;
  if (!mayDirect(context, thing))
    fault("A script can act only through self, and what is in its own area and no player has.");
  if (other && other !== context.actor && !mayTarget(scene, other))
    fault(
      "Outside its own area, a script can act only on the actor, and never on what they carry.",
    );
  const result = callHandler(context, thing, handler, args, other ?? context.actor);
  scene.endsChain ||= result === true && thing === context.self;
  return result !== false;
}

/** Anyone in an area could set off its handlers. */
function mayTarget({ context }: Scene, thing: Thing): boolean {
  return thing.has(Player) ? isAtHome(context, thing) : mayDirect(context, thing);
}

function voiced(thing: Thing): Thing {
  return thing.has(Player)
    ? fault("A script cannot speak or act for a player. Use tell, or have self speak.")
    : thing;
}

function flagged(scene: Scene, thing: Thing): Thing {
  refuseLentRoom(scene.context, thing);
  return thing === scene.context.actor || thing === scene.context.self || mayTarget(scene, thing)
    ? thing
    : fault("A script can flag only self, the actor, and what is in its own area.");
}
