import { z } from "zod";
import { conditionHolds } from "../../engine/chains/binding-condition.ts";
import { flagValue, hasFlag } from "../../engine/chains/flags.ts";
import { sortedJson } from "../../engine/core/json.ts";
import { unseenSays } from "../../engine/core/names.ts";
import { canSee, disguiseOf } from "../../engine/core/perception.ts";
import { plainWords } from "../../engine/core/readers.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { isCharacter } from "../../features/characters/category.ts";
import { Player } from "../../features/characters/player.ts";
import { Area, occupantsOf, roomOf } from "../../features/space/room.ts";
import { varsOf } from "../../features/vars/vars.ts";
import { STEPS } from "./budget.ts";
import { resolve } from "./call-handler.ts";
import { type Request, request } from "./request.ts";
import { mayDirect } from "./rights.ts";
import type { Scene } from "./scene.ts";
import { IN_CODE } from "./script.ts";

const name = z.string().max(500);

/** What a script can learn. None of it changes the world, but for the dice. */
export const questions: Readonly<Record<string, Request>> = {
  begin: request({}, (scene) => {
    const { self, actor, item, words, direction, label } = scene.context;
    const [room, known] = [roomOf(self), (thing?: Thing) => thing && scene.numberOf(thing)];
    const things = { self: 0, actor: known(actor), item: known(item), room: known(room) };
    return { ...things, words, direction, label };
  }),
  random: request({}, ({ context }) => context.world.random.fraction()),
  id: request({}, (_, thing) => thing.id),
  isPlayer: request({}, (_, thing) => thing.has(Player)),
  name: request({}, (scene, thing) =>
    isHidden(scene, thing)
      ? plainWords(thing.world, unseenSays.character())
      : (disguiseOf(scene.context.self, thing) ?? thing.name),
  ),
  vars: request({}, ({ context }, thing) =>
    sortedJson(varsOf(thing, context.args.area ?? IN_CODE)),
  ),
  is: request({ kind: name }, (scene, thing, { kind }) => thing.is(kindOf(scene, kind))),
  carries: request({ kind: name }, (scene, thing, { kind }) => {
    scene.spend(thing.node.size * STEPS.bystander);
    const mayAsk = thing === scene.context.actor || mayDirect(scene.context, thing);
    // Through a room, it would learn what each player there carries.
    if (!mayAsk || thing.has(Area) || thing === roomOf(thing)) return false;
    return conditionHolds({ self: { carries: kindOf(scene, kind) } }, thing, {});
  }),
  flag: request({ name }, (_, thing, { name }) =>
    hasFlag(thing, name) ? (flagValue(thing, name) ?? true) : undefined,
  ),
  contents: request({}, (scene, thing) => {
    const isOpen = thing === roomOf(thing) || mayDirect(scene.context, thing);
    if (!isOpen || thing.has(Player) || thing.has(Area)) return [];
    scene.spend(thing.children.length * STEPS.bystander);
    const seen = occupantsOf(thing).filter((each) => !isHidden(scene, each));
    return seen.map((each) => scene.numberOf(each));
  }),
};

/** A script knows no more of a character than its Thing would. */
function isHidden({ context }: Scene, thing: Thing): boolean {
  return isCharacter(thing) && !canSee(context.self, thing);
}

function kindOf({ context }: Scene, key: string): string {
  return resolve(context, { refersTo: "kind" }, key);
}
