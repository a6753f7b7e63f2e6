import type { Binding, HandlerCall } from "../../engine/chains/binding.ts";
import { chainOf } from "../../engine/chains/chain.ts";
import { Triggers } from "../../engine/chains/trigger.ts";
import type { CommandContext } from "../../engine/commands/command.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { capitalized, listOf } from "../../engine/words/english.ts";
import { styled, text } from "../../engine/words/spans.ts";
import { bindingsOf } from "../building/commands/binding-commands.ts";
import { splitAtEquals } from "../building/commands/typed-values.ts";
import { buildingCommand } from "../building/editing/build.ts";
import { requirePermission } from "../building/editing/perform.ts";
import { findSubject } from "../building/subjects/find-subject.ts";
import { setField } from "../building/subjects/set-field.ts";
import type { Subject } from "../building/subjects/subject.ts";
import { type Script, scriptsIn } from "./script.ts";

const MOST_LINES = 500;
const FORM = /^(?:(.*?)\s+)??(\S+)(?:\s+(\d+))?(?:\s+(write|add)|\s+(line|insert)\s+(\d+))?$/i;

/** One of a Thing's own scripts for an event, counted from 0. Past the last, it is a new one. */
interface Target {
  readonly subject: Subject;
  readonly on: string;
  readonly place: number;
}

export const scriptCommand = buildingCommand({
  name: "@script",
  usage: [
    "@script [THING] EVENT",
    "@script [THING] EVENT [NUMBER] write",
    "@script [THING] EVENT add",
    "@script [THING] EVENT [NUMBER] line LINE = [CODE]",
    "@script [THING] EVENT [NUMBER] insert LINE = CODE",
  ],
  help: "Shows a thing's scripts for an event, with line numbers. `write` asks for lines until you type a lone full stop, and replaces the script; `add` does so for a further one. `line` replaces or removes one line, and `insert` puts one before it. NUMBER says which script, if there are several. See `help scripts`.",
  run(context) {
    const { world, actor, args } = context;
    const [head, code] = splitAtEquals(args);
    const [, thing = "", event = "", number, whole, edit, line] = FORM.exec(head) ?? [];
    const [on, events] = [event.toLowerCase(), [...world.use(Triggers).keys()]];
    if (!events.includes(on)) refuse(`Name one of the events: ${listOf(events, "or")}.`);
    if ((code === undefined) !== (edit === undefined))
      refuse("To change one line, write: @script THING EVENT line 1 = CODE");
    const find = (): Target => {
      const subject = findSubject(actor, thing);
      const { length } = ownScripts({ subject, on });
      const place = whole?.toLowerCase() === "add" ? length : Number(number ?? 1) - 1;
      if (place < 0 || place > length) refuse(`${capitalized(subject.label)} has no such script.`);
      return { subject, on, place };
    };
    if (whole) askForLines(context, find);
    else if (edit) editLine(context, find(), Number(line), code ?? "", /insert/i.test(edit));
    else show(actor, find());
  },
});

function ownScripts({ subject, on }: Omit<Target, "place">): Script[] {
  return scriptsIn(bindingsOf(subject).filter((binding) => binding.on === on));
}

function show(actor: Thing, target: Target): void {
  const { subject, on } = target;
  const own = ownScripts(target);
  const inherited = scriptsIn(subject.thing ? chainOf(subject.thing, on) : []).filter(
    ({ code }) => !own.some((each) => each.code === code),
  );
  if (own.length + inherited.length === 0)
    refuse(`${capitalized(subject.label)} has no ${on} script. Add the word write to make one.`);
  for (const [index, { code }] of [...own, ...inherited].entries()) {
    const title = index < own.length ? `Script ${index + 1}` : "A script from the kind";
    actor.tell([styled("title", `${title} of ${subject.label}, on ${on}`)]);
    for (const [at, line] of linesOf(code).entries())
      actor.tell(text`${styled("muted", String(at + 1).padStart(3))}  ${line}`);
  }
}

function askForLines(context: CommandContext, find: () => Target): void {
  const first = find();
  requirePermission(context.actor, first.subject.rewrite(first.subject.value));
  const before = ownScripts(first)[first.place]?.code;
  context.converse(async (dialog) => {
    dialog.say("Type the script. End with a full stop on a line of its own, or type cancel.");
    const lines: string[] = [];
    while (true) {
      const label = `Line ${lines.length + 1}:`;
      const line = await dialog.ask({ field: "script", label, keepsIndent: true });
      if (line.trim() === ".") break;
      if (lines.push(line) > MOST_LINES) refuse(`A script may have ${MOST_LINES} lines.`);
    }
    await dialog.turn(() => {
      // The world has moved on meanwhile.
      const target = find();
      const { thing, key } = target.subject;
      const isSame = thing === first.subject.thing && key === first.subject.key;
      if (!isSame || ownScripts(target)[target.place]?.code !== before)
        refuse("That has changed while you typed, so nothing was saved.");
      save(context, target, lines);
    });
  });
}

function editLine(
  context: CommandContext,
  target: Target,
  line: number,
  code: string,
  isNew: boolean,
): void {
  const lines = linesOf(ownScripts(target)[target.place]?.code ?? "");
  if (line < 1 || line > lines.length + 1) refuse(`Name a line from 1 to ${lines.length + 1}.`);
  const indent = /^\s*/.exec(lines[line - 1] ?? "")?.[0];
  save(context, target, lines.toSpliced(line - 1, isNew ? 0 : 1, ...(code ? [indent + code] : [])));
}

function save(context: CommandContext, target: Target, lines: readonly string[]): void {
  const { subject, on, place } = target;
  const code = lines.join("\n").normalize("NFC");
  if (code.trim() === "") refuse("That would leave no script. To remove one, use @unbind.");
  const old = ownScripts(target)[place];
  const edited = <Call extends HandlerCall>(call: Call): Call =>
    old && call.with === old ? { ...call, with: { code } } : call;
  const bindings = bindingsOf(subject).map(
    (binding): Binding => ({
      ...edited(binding),
      ...(binding.also && { also: binding.also.map(edited) }),
    }),
  );
  const added = old ? [] : [{ on, call: "script", with: { code } }];
  setField(context, subject, ["events"], [...bindings, ...added], ["events", on]);
  context.actor.tell(`The ${on} script of ${subject.label} is saved.`);
}

function linesOf(code: string): string[] {
  return code === "" ? [] : code.trimEnd().split("\n");
}
