import { needsArgs } from "../../../engine/commands/guards.ts";
import { candidatesFor } from "../../../engine/compiler/references.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import { capitalized, definite } from "../../../engine/words/english.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import type { DoorSpec } from "../../../features/blueprint/specs.ts";
import { Lockable } from "../../../features/items/lockable.ts";
import { stateOf } from "../../../features/views/exit-views.ts";
import { build, buildingCommand } from "../editing/build.ts";
import { restoreAuthored } from "../editing/restore-authored.ts";
import { findKind, findThing } from "../subjects/find-subject.ts";
import { passageFrom, withDoor, withSides } from "../subjects/passage.ts";
import { readWay } from "../subjects/typed-ways.ts";
import { readDoor } from "./read-door.ts";

export const door = buildingCommand({
  name: "@door",
  usage: ["@door DIRECTION none", "@door DIRECTION [NAME] [open|closed|locked] [key KIND]"],
  help: "Hangs a door in an exit, or changes the one that is there, from either side. The name of an exit does for a direction. A new door is closed, or with a key locked. Make the key's kind first, with `@kind KEY item NAME`. A name that ends like one of those options goes in double quotes. With none, the door is removed.",
  guards: [needsArgs("Which way? For example: @door north an oak door locked key brass-key")],
  run(context) {
    const { world, actor, room, args } = context;
    const [direction, rest] = readWay(room, args);
    const passage = passageFrom(room, direction);
    const hang = (spec: DoorSpec | undefined): void =>
      build(context, { edits: withSides(world, withDoor(passage, spec)) });

    if (/^none$/i.test(rest)) {
      if (!passage.door) refuse("There is no door that way.");
      hang(undefined);
      return actor.tell(`The door ${direction} is gone.`);
    }

    const isKind = (word: string): boolean =>
      candidatesFor(`room:${passage.near.room}`, word).some((id) =>
        blueprintOf(world).has(`kind:${id}`),
      );
    const { name, state, key } = readDoor(rest, isKind);
    const wanted = state ?? (passage.door ? undefined : key ? "locked" : "closed");
    const { closed: _closed, locked: _locked, ...unshut } = passage.door ?? {};
    hang({
      ...(wanted ? unshut : passage.door),
      ...(name !== "" && { name }),
      ...(wanted && wanted !== "open" && { closed: true }),
      ...(wanted === "locked" && { locked: true }),
      ...(key && { key: findKind(actor, key) }),
    });

    const hung = findThing(actor, `${direction} door`);
    if (wanted) restoreAuthored(hung, ["behaviors", Lockable.name]);
    const lock = hung.require(Lockable).state;
    const keyNote = lock.key ? `Its key is ${lock.key}.` : "It has no key.";
    actor.tell(
      `${capitalized(definite(hung.name))}, ${direction}, is ${stateOf(lock)}. ${keyNote}`,
    );
  },
});
