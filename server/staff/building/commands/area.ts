import type { CommandContext } from "../../../engine/commands/command.ts";
import { firstWord } from "../../../engine/commands/parser.ts";
import { type JsonObject, ownValue } from "../../../engine/core/json.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { withValueAt } from "../../../engine/schema/paths.ts";
import { didYouMean } from "../../../engine/text/suggest.ts";
import { joined, listOf } from "../../../engine/words/english.ts";
import type { TextPiece } from "../../../engine/words/phrase.ts";
import { link, prose, styled, text } from "../../../engine/words/spans.ts";
import { areaKeys, blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { authoredValue } from "../../../features/blueprint/layers.ts";
import { usernameOf } from "../../../features/characters/player.ts";
import { Draft } from "../../../features/drafts/draft.ts";
import { roomByKey } from "../../../features/space/by-key.ts";
import { move } from "../../../features/travel/move.ts";
import { build, buildingCommand } from "../editing/build.ts";
import { grant } from "../editing/grant.ts";
import { whyKeyIsTaken } from "../editing/keys-in-use.ts";
import {
  areaKeyOf,
  keepersOf,
  mayEdit,
  refuseInstance,
  requireRightToSet,
  titleOf,
} from "../editing/ownership.ts";
import type { Edits } from "../editing/values.ts";
import { findSubject } from "../subjects/find-subject.ts";
import { setField } from "../subjects/set-field.ts";
import { keyFor, readText } from "./typed-values.ts";

const MOST_LISTED = 50;

type Action = (context: CommandContext, rest: string) => void;

const ACTIONS: Readonly<Record<string, Action>> = {
  new: createArea,
  list: listAll,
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
    "@area list [TEXT]",
    "@area open",
    "@area draft",
    "@area grant NAME",
    "@area revoke NAME",
    "@area start",
    "@area new NAME",
  ],
  help: "Starts an area of your own, and takes you to its first room. It is a draft, which admits only staff and lets nothing out that is gained in it, until you open it. With list, it shows the areas that have some text in their name or key. The other forms act on the area that you are in: its owner can grant it to another builder, and an admin can make this room the one where new players start.",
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
  const key = keyFor(name, (each) => whyKeyIsTaken(world, `area:${each}`) !== undefined);
  const edits: Edits = new Map<string, JsonObject>([
    [`area:${key}`, { name, draft: true }],
    [`room:${key}/entrance`, { name: "Entrance" }],
    [`keepers:${key}`, { [usernameOf(actor)]: "owner" }],
  ]);
  build(context, { edits });
  const refusal = move(actor, roomByKey(world, `${key}/entrance`) ?? context.room);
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

function setBuilder(
  { actor, room, verb, args }: CommandContext,
  name: string,
  isGranted: boolean,
): void {
  actor.tell(grant(actor, { area: areaKeyOf(room), name, isGranted }, `${verb} ${args}`));
}

function moveStart(context: CommandContext): void {
  const { world, actor, room } = context;
  requireRightToSet(actor, "start");
  refuseInstance(room);
  const blueprint = blueprintOf(world);
  if (!blueprint.room(room.origin ?? "")) refuse("New players cannot start in wild land.");
  const here = `area:${areaKeyOf(room)}`;
  const edits: Edits = new Map();
  for (const key of [...blueprint.outlines.about("start").map(([area]) => `area:${area}`), here]) {
    const value = authoredValue(world, key) ?? {};
    edits.set(key, withValueAt(value, ["start"], key === here ? room.origin : undefined));
  }
  build(context, { edits });
  actor.tell(`New players now start in ${room.name}.`);
}

function show({ world, actor, room }: CommandContext): void {
  refuseInstance(room);
  const key = areaKeyOf(room);
  const keepers = Object.entries(keepersOf(world, key)).map(([name, as]) =>
    as === "owner" ? `${name} (its owner)` : name,
  );
  const state = room.area?.has(Draft) ? "a draft" : "open to players";
  actor.tell(
    text`${styled("strong", room.area?.name ?? key)} (${key}) is ${state}. It can be edited by ${listOf([...keepers, "admins"])}.`,
  );
  const editable = areaKeys(world).filter((each) => mayEdit(actor, each));
  if (editable.length > 0) list(actor, "You may build in", editable);
  else actor.tell(prose("You have no area yet. Start one with `@area new NAME`."));
}

function listAll({ world, actor }: CommandContext, typed: string): void {
  const wanted = typed.toLowerCase();
  const keys = areaKeys(world).filter(
    (key) => wanted === "" || `${key}\n${titleOf(world, key)}`.toLowerCase().includes(wanted),
  );
  if (keys.length > 0) list(actor, "Areas", keys);
  else actor.tell("No area has that in its name or key.");
}

function list(actor: Thing, heading: string, keys: readonly string[]): void {
  const { world } = actor;
  const entries = keys.slice(0, MOST_LISTED).map((key): TextPiece => {
    const note = styled(
      "muted",
      ` (${key}${blueprintOf(world).area(key)?.draft ? ", draft" : ""})`,
    );
    return [link(`@goto ${key}/`, titleOf(world, key)), note];
  });
  actor.tell(text`${heading}: ${joined(entries)}.`);
  if (keys.length > MOST_LISTED)
    actor.tell(
      prose(
        `… and ${keys.length - MOST_LISTED} more. \`@area list TEXT\` finds them by name or key.`,
      ),
    );
}
