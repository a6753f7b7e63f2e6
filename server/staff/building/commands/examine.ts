import equal from "fast-deep-equal";
import type { Binding } from "../../../engine/chains/binding.ts";
import { chainOf } from "../../../engine/chains/chain.ts";
import { Triggers } from "../../../engine/chains/trigger.ts";
import { firstWord } from "../../../engine/commands/parser.ts";
import type { Behavior } from "../../../engine/core/behavior.ts";
import { defineService } from "../../../engine/core/service.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import type { Stat } from "../../../engine/stats/stat.ts";
import { Stats } from "../../../engine/stats/stat.ts";
import { explainStat } from "../../../engine/stats/stat-value.ts";
import { capitalized } from "../../../engine/words/english.ts";
import type { TextPiece } from "../../../engine/words/phrase.ts";
import { styled, text } from "../../../engine/words/spans.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { Player } from "../../../features/characters/player.ts";
import { instanceOf } from "../../../features/instances/instance.ts";
import { Exit } from "../../../features/space/exit.ts";
import { buildingCommand } from "../editing/build.ts";
import { liveValue, settingsOf } from "../editing/live-values.ts";
import { findKind, findThing } from "../subjects/find-subject.ts";
import { type Subject, subjectOf } from "../subjects/subject.ts";
import { bindingsOf } from "./binding-commands.ts";
import { showValue } from "./typed-values.ts";

export type Row = readonly [heading: string, value: TextPiece];

/** What a higher folder has to add about a Thing. */
export const FurtherRows = defineService<(builder: Thing, thing: Thing) => Row[]>(() => () => []);

export const examine = buildingCommand({
  name: "@examine",
  usage: [
    "@examine NAME [page NUMBER]",
    "@examine NAME's THING",
    "@examine #ID",
    "@examine kind KEY",
    "@examine [THING]",
  ],
  help: "Shows how this room or a thing is made: its kind, behaviors, flags, chains and modifiers, as they are now. The forms with a NAME or an ID are for admins: see `help repair`.",
  run({ actor, args }) {
    const [first, rest] = firstWord(args);
    const rows =
      first === "kind" && rest !== ""
        ? kindRows(actor, findKind(actor, rest))
        : rowsFor(actor, findThing(actor, args));
    showRows(actor, rows);
  },
});

export function showRows(actor: Thing, rows: readonly Row[]): void {
  for (const [heading, value] of rows)
    if (value !== "") actor.tell(text`${styled("strong", `${capitalized(heading)}:`)} ${value}`);
}

function kindRows({ world }: Thing, id: string): Row[] {
  // A kind in code may hold functions, which this leaves out.
  const fields = JSON.parse(JSON.stringify(blueprintOf(world).compiler.known.get(`kind:${id}`)));
  return [["kind", id], ...fieldRows(fields)];
}

/** What another player carries is for admins alone to see. */
function rowsFor(builder: Thing, thing: Thing): Row[] {
  const rows = thingRows(thing, editableAs(thing), thing.has(Player) && thing !== builder);
  return [...rows, ...thing.world.use(FurtherRows)(builder, thing)];
}

/** `subject` holds its own bindings, and says whether it is authored. */
export function thingRows(thing: Thing, subject = editableAs(thing), hidesContents = false): Row[] {
  const { name, behaviors: _listed, events: _chained, ...fields } = liveValue(thing);
  const own = subject ? bindingsOf(subject) : [];
  const isAuthored = subject && subject.sort !== "live";
  const inherited = [...thing.template.lineage].filter((each) => each !== thing.kind);
  return [
    ["name", thing.name],
    ["key", isAuthored ? (thing.origin ?? "") : `#${thing.id} (no placement)`],
    ["kind", inherited.length > 0 ? `${thing.kind} (from ${inherited.join(", ")})` : thing.kind],
    ["leads to", thing.find(Exit)?.state.to ?? ""],
    ...fieldRows(fields),
    ["behaviors", thing.behaviors.map(showBehavior).join(", ")],
    ...[...thing.world.use(Triggers).keys()].map((on) => chainRow(thing, on, own)),
    ...[...thing.world.use(Stats).values()].map((stat) => modifierRow(thing, stat, hidesContents)),
  ];
}

function editableAs(thing: Thing): Subject | undefined {
  return thing.has(Player) || instanceOf(thing) ? undefined : subjectOf(thing);
}

function fieldRows(fields: object): Row[] {
  return Object.entries(fields).map(([field, value]) => [
    field,
    typeof value === "string" ? value : showValue(value),
  ]);
}

/** An internal behavior, such as the one that holds a password's hash, shows only its name. */
function showBehavior(behavior: Behavior): string {
  const settings = settingsOf(behavior);
  return `${behavior.type.name}${Object.keys(settings).length > 0 ? ` ${showValue(settings)}` : ""}`;
}

/** The Thing's own bindings have the numbers that `@unbind` takes. */
function chainRow(thing: Thing, event: string, own: readonly Binding[]): Row {
  const mine = own.filter(({ on }) => on === event);
  const chain = chainOf(thing, event);
  const prepended = mine.filter(({ prepend }) => prepend);
  const appended = mine.filter(({ prepend }) => !prepend);
  const defaults = thing.world.use(Triggers).get(event)?.defaults?.(thing).length ?? 0;
  const firstAppended = chain.length - defaults - appended.length;
  const links = chain.map(({ on: _on, call, ...settings }, index) => {
    const binding = prepended[index] ?? appended[index - firstAppended];
    const number = binding?.call === call ? `${mine.indexOf(binding) + 1}. ` : "";
    return `${number}${call}${equal(settings, {}) ? "" : ` ${showValue(settings)}`}`;
  });
  return [`on ${event}`, links.join(" → ")];
}

function modifierRow(thing: Thing, stat: Stat, hidesContents: boolean): Row {
  const { base, steps } = explainStat(thing, stat);
  const working = steps
    .map(({ source, value, thing: from }) => {
      const isHidden = hidesContents && from?.ancestors.includes(thing);
      return ` → ${value} (${isHidden ? "a belonging" : source})`;
    })
    .join("");
  return [`modifiers of ${stat.name}`, working && `${base}${working}`];
}
