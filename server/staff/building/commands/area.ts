import { validate as isId } from "uuid";
import type { CommandContext } from "../../../engine/commands/command.ts";
import { firstWord } from "../../../engine/commands/parser.ts";
import { type JsonObject, ownValue } from "../../../engine/core/json.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { withValueAt } from "../../../engine/schema/paths.ts";
import { joined, listOf } from "../../../engine/text/english.ts";
import { didYouMean } from "../../../engine/text/suggest.ts";
import { link, prose, styled, type TextPiece, text } from "../../../engine/text/text.ts";
import { blueprintOf } from "../../../features/blueprint/blueprint.ts";
import { areaOrigin } from "../../../features/blueprint/origin.ts";
import { findCharacter } from "../../../features/characters/find-player.ts";
import { usernameOf } from "../../../features/characters/player.ts";
import { hasRole } from "../../../features/characters/roles.ts";
import { Draft } from "../../../features/drafts/draft.ts";
import { move } from "../../../features/travel/move.ts";
import { build, buildingCommand } from "../editing/build.ts";
import { whyKeyIsTaken } from "../editing/keys-in-use.ts";
import { areaKeyOf, keepersOf, mayEdit, requireOwner } from "../editing/ownership.ts";
import type { Edits } from "../editing/values.ts";
import { findSubject } from "../subjects/find-subject.ts";
import { setField } from "../subjects/set-field.ts";
import { keyFor, readText } from "./typed-values.ts";

type Action = (context: CommandContext, rest: string) => void;

const ACTIONS: Readonly<Record<string, Action>> = {
  new: createArea,
  list: ({ actor }) => list(actor, "Areas", () => true),
  open: (context) => setDraft(context, false),
  draft: (context) => setDraft(context, true),
  grant: (context, name) => setBuilder(context, name, true),
  revoke: (context, name) => setBuilder(context, name, false),
  start: moveStart,
};

export const area = buildingCommand({
  name: "@area",
  usage: [
    "@area",
    "@area list",
    "@area open",
    "@area draft",
    "@area grant NAME",
    "@area revoke NAME",
    "@area start",
    "@area new NAME",
  ],
  help: "Starts an area of your own, and takes you to its first room. It is a draft, which admits only staff and lets nothing out that is gained in it, until you open it. The other forms act on the area that you are in: its owner can grant it to another builder, and an admin can make this room the one where new players start.",
  run(context) {
    const [word, rest] = firstWord(context.args);
    if (word === "") return show(context);
    const action =
      ownValue(ACTIONS, word) ??
      refuse(`@area cannot do that. ${didYouMean(word, Object.keys(ACTIONS))}`);
    action(context, rest);
  },
});

function createArea(context: CommandContext, typed: string): void {
  const { world, actor } = context;
  const name = readText(typed) || refuse("Name it too, as in: @area new Fox Hollow");
  // A frontier region goes by its id, so no other area may.
  const key = keyFor(
    name,
    (each) => isId(each) || whyKeyIsTaken(world, `area:${each}`) !== undefined,
  );
  const edits: Edits = new Map<string, JsonObject>([
    [`area:${key}`, { name, draft: true }],
    [`room:${key}/entrance`, { name: "Entrance" }],
    [`keepers:${key}`, { [usernameOf(actor)]: "owner" }],
  ]);
  build(context, { edits });
  const refusal = move(actor, world.things.from(`${key}/entrance`)[0] ?? context.room);
  if (refusal !== undefined) refuse(refusal);
  actor.tell(
    text`${name} (${key}) is yours. ${prose("It is a draft until you `@area open` it. Next, try `@describe TEXT` and `@dig DIRECTION NAME`.")}`,
  );
}

function setDraft(context: CommandContext, isDraft: boolean): void {
  const subject = findSubject(context.actor, "area");
  if (subject.sort === "live") refuse("Wild land is always open.");
  setField(context, subject, ["draft"], isDraft || undefined);
  context.actor.tell(
    isDraft
      ? `${subject.thing?.name} is a draft: it admits only staff, and nothing that is gained in it leaves it.`
      : `${subject.thing?.name} is open to players. They need a way in: whoever may build on both sides can @link one.`,
  );
}

function setBuilder(context: CommandContext, typed: string, isGranted: boolean): void {
  const { world, actor, room } = context;
  const key = areaKeyOf(room);
  requireOwner(actor, key);
  const other = findCharacter(world, typed) ?? refuse("There is no character by that name.");
  const keepers = keepersOf(world, key);
  const standing = ownValue(keepers, usernameOf(other));
  if (isGranted && standing) refuse(`${usernameOf(other)} may build here already.`);
  if (isGranted && !hasRole(other, "builder")) refuse(`${usernameOf(other)} is not a builder.`);
  if (!isGranted && !standing) refuse(`${usernameOf(other)} has not been granted this area.`);
  if (standing === "owner" && !hasRole(actor, "admin"))
    refuse("Only an admin can take an area from its owner.");

  const changed = withValueAt(keepers, [usernameOf(other)], isGranted ? "builder" : undefined);
  build(context, { edits: new Map([[`keepers:${key}`, changed]]) });
  const may = `may ${isGranted ? "now" : "no longer"} build in ${room.area?.name}.`;
  actor.tell(`${usernameOf(other)} ${may}`);
  if (other !== actor) other.tell(`You ${may}`, "system");
}

function moveStart(context: CommandContext): void {
  const { world, actor, room } = context;
  if (!hasRole(actor, "admin")) refuse("Only an admin can move the start.");
  const { definitions, rooms } = blueprintOf(world);
  if (!rooms.has(room.origin ?? "")) refuse("New players cannot start in wild land.");
  const here = `area:${areaKeyOf(room)}`;
  const edits: Edits = new Map();
  for (const [key, value] of definitions)
    if (key === here || (key.startsWith("area:") && value.start !== undefined))
      edits.set(key, withValueAt(value, ["start"], key === here ? room.origin : undefined));
  build(context, { edits });
  actor.tell(`New players now start in ${room.name}.`);
}

function show({ world, actor, room }: CommandContext): void {
  const key = areaKeyOf(room);
  const keepers = Object.entries(keepersOf(world, key)).map(([name, as]) =>
    as === "owner" ? `${name} (its owner)` : name,
  );
  const state = room.area?.has(Draft) ? "a draft" : "open to players";
  actor.tell(
    text`${styled("strong", room.area?.name ?? key)} (${key}) is ${state}. It can be edited by ${listOf([...keepers, "admins"])}.`,
  );
  list(actor, "You may build in", (each) => mayEdit(actor, each));
}

function list(actor: Thing, heading: string, isWanted: (key: string) => boolean): void {
  const { things } = actor.world;
  const keys = [...blueprintOf(actor.world).areas.keys()].filter(isWanted).sort();
  const entries = keys.map((key): TextPiece => {
    const [thing] = things.from(areaOrigin(key));
    const note = styled("muted", ` (${key}${thing?.has(Draft) ? ", draft" : ""})`);
    return [link(`@goto ${thing?.children[0]?.origin}`, thing?.name ?? key), note];
  });
  actor.tell(
    entries.length > 0
      ? text`${heading}: ${joined(entries)}.`
      : prose("You have no area yet. Start one with `@area new NAME`."),
  );
}
