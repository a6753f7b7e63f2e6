import { parseWay } from "hearthwild/protocol";
import type { Command, CommandContext } from "../../../engine/commands/command.ts";
import { needsArgs } from "../../../engine/commands/guards.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import { link, text } from "../../../engine/words/spans.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { addressOf } from "../../../features/frontier/frontier-room.ts";
import { exitToward } from "../../../features/space/exit.ts";
import { isMadeInPlay, restoreExit } from "../../../features/travel/change-exits.ts";
import { build, buildingCommand } from "../editing/build.ts";
import { whyKeyIsTaken } from "../editing/keys-in-use.ts";
import { areaKeyOf, requireEditor } from "../editing/ownership.ts";
import type { Edits } from "../editing/values.ts";
import { findRoom } from "../subjects/find-room.ts";
import { linked, unlinked } from "../subjects/linking.ts";
import { requireExit, withSides } from "../subjects/passage.ts";
import { type NewWay, readNewWay, readWay, specOf } from "../subjects/typed-ways.ts";
import { keyFor, readText } from "./typed-values.ts";

const ONE_WAY = /\s(--)?one-?way$|(^|\s)--one-?way(?=\s)/i;

const dig = buildingCommand({
  name: "@dig",
  usage: ["@dig DIRECTION NAME one-way", "@dig DIRECTION NAME", "@dig EXIT/BACK NAME"],
  help: "Makes a new room, with an exit to it and a way back. You stay where you are. With one-way, there is no way back. In place of a direction, give the exit a name in lower case, and after a slash its way back, if it has one: gangplank/ashore. A name of two words goes in double quotes.",
  guards: [needsArgs("Dig which way? For example: @dig north The Old Well")],
  run(context) {
    const { world, actor, room } = context;
    const [way, rest] = newExit(context);
    const { direction } = way;
    const name = readText(rest) || refuse(`Name the room too: @dig ${direction} NAME`);
    const area = areaKeyOf(room);
    if (!blueprintOf(world).area(area))
      refuse("Wild land has no room for more. Dig in a built area, and @link to it.");
    const id = `${area}/${keyFor(name, (key) => whyKeyIsTaken(world, `room:${area}/${key}`) !== undefined)}`;
    const edits: Edits = new Map([[`room:${id}`, { name }]]);
    const side = { room: addressOf(room), direction, spec: specOf(way, id) };
    build(context, { edits: withSides(world, [side], edits) });
    actor.tell(text`You dig ${link(direction)} to ${name} (${id})${oneWayNote(way)}.`);
  },
});

const linkRooms = buildingCommand({
  name: "@link",
  usage: ["@link DIRECTION ROOM one-way", "@link DIRECTION ROOM", "@link EXIT/BACK ROOM"],
  help: "Makes an exit to a room that exists, given by its key, its name or its coordinates on the frontier, and a way back. An exit into an area that is not yours must be one-way. It may have a name, as with @dig.",
  guards: [needsArgs("Link which way, to which room? For example: @link south entrance")],
  run(context) {
    const { actor, room } = context;
    const [way, rest] = newExit(context);
    const { direction } = way;
    const beyond =
      (rest === "" ? undefined : findRoom(actor, rest)) ??
      refuse("There is no such room. @find NAME looks for one.");
    build(context, { edits: linked(room, way, beyond) });
    // Play may have removed just this exit, which the edit then did not change.
    restoreExit(room, direction);
    actor.tell(text`The exit ${link(direction)} now leads to ${beyond.name}${oneWayNote(way)}.`);
  },
});

const unlink = buildingCommand({
  name: "@unlink",
  usage: ["@unlink DIRECTION", "@unlink EXIT"],
  help: "Removes an exit, with its way back and its door. The room beyond stays.",
  guards: [needsArgs("Unlink which way?")],
  run(context) {
    const { actor, room, args } = context;
    const [direction, rest] = readWay(room, parseWay(args));
    if (rest !== "") refuse("Name one exit, and nothing more.");
    const isUnwritten = isMadeInPlay(requireExit(room, direction));
    if (isUnwritten) requireEditor(actor, areaKeyOf(room));
    restoreExit(room, direction);
    if (!isUnwritten) build(context, { edits: unlinked(room, direction) });
    actor.tell(`The exit ${direction} is gone.`);
  },
});

export const exitCommands: readonly Command[] = [dig, linkRooms, unlink];

function newExit({ world, actor, room, args }: CommandContext): [way: NewWay, rest: string] {
  requireEditor(actor, areaKeyOf(room));
  const [way, rest] = readNewWay(world, args.replace(ONE_WAY, ""));
  const { direction } = way;
  if (exitToward(room, direction))
    refuse(`There is an exit ${direction} already. Choose another way, or @unlink ${direction}.`);
  return [ONE_WAY.test(args) ? { direction, back: undefined } : way, rest];
}

function oneWayNote({ back }: NewWay): string {
  return back === undefined ? ", with no way back" : "";
}
