import { needsArgs } from "../../../engine/commands/guards.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { wordsOf } from "../../../engine/text/english.ts";
import { link, styled, type TextPiece, text } from "../../../engine/text/text.ts";
import { blueprintOf } from "../../../features/blueprint/blueprint.ts";
import { Player } from "../../../features/characters/player.ts";
import { isHeldByPlayer } from "../../../features/live-update/edit-over-play.ts";
import { Exit } from "../../../features/space/exit.ts";
import { Room, roomOf } from "../../../features/space/room.ts";
import { buildingCommand } from "../editing/build.ts";

const MAX_SHOWN = 30;

export const find = buildingCommand({
  name: "@find",
  usage: "@find WORDS",
  help: "Looks through the world for kinds, rooms and things, by name or key. It leaves out what players carry, and frontier land that nobody is near.",
  guards: [needsArgs("Find what?")],
  run({ world, actor, args }) {
    const wanted = wordsOf(args);
    if (wanted.length === 0) refuse("Give some words of a name or a key.");
    const fits = (...names: (string | undefined)[]): boolean => {
      const words = wordsOf(names.join(" "));
      return wanted.every((typed) => words.some((word) => word.startsWith(typed)));
    };

    const { library, compiler } = blueprintOf(world);
    const kinds = [...library.catalog.ofType("kind")]
      .filter(([id, { name }]) => compiler.known.get(`kind:${id}`) && fits(id, name))
      .map(
        ([id, { name }]) => text`Kind ${link(`@examine kind ${id}`, id)}${name ? `: ${name}` : ""}`,
      );
    const things = [...world.things.loaded()]
      .filter((thing) => fits(thing.name, thing.has(Room) ? thing.origin : thing.kind))
      .filter(
        (thing) =>
          roomOf(thing) && !thing.has(Exit) && !thing.has(Player) && !isHeldByPlayer(thing),
      )
      .sort((a, b) => Number(b.has(Room)) - Number(a.has(Room)));

    const total = kinds.length + things.length;
    const lines = [...kinds, ...things.slice(0, MAX_SHOWN).map(whereIs)].slice(0, MAX_SHOWN);
    if (total === 0) actor.tell("Nothing goes by those words.");
    for (const line of lines) actor.tell(text`${line}`);
    if (total > MAX_SHOWN) actor.tell(`… and ${total - MAX_SHOWN} more. Add a word to narrow it.`);
  },
});

function whereIs(thing: Thing): TextPiece {
  const room = roomOf(thing) ?? thing;
  const address = room.origin ?? room.id;
  const place = [link(`@goto ${address}`, room.name), styled("muted", ` (${address})`)];
  return thing === room ? ["Room ", place] : [`${thing.name} (${thing.kind}), in `, place];
}
