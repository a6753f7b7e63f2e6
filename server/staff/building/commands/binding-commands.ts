import { z } from "zod";
import type { Binding } from "../../../engine/chains/binding.ts";
import type { Handler } from "../../../engine/chains/handler.ts";
import { Handlers } from "../../../engine/chains/handler.ts";
import { Triggers } from "../../../engine/chains/trigger.ts";
import type { Command } from "../../../engine/commands/command.ts";
import { needsArgs } from "../../../engine/commands/guards.ts";
import { isJsonObject, type JsonObject } from "../../../engine/core/json.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { marks } from "../../../engine/schema/marks.ts";
import { unwrap } from "../../../engine/schema/shapes.ts";
import { didYouMean } from "../../../engine/text/suggest.ts";
import { capitalized, listOf } from "../../../engine/words/english.ts";
import { styled, text } from "../../../engine/words/spans.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { schemaAt } from "../../../features/checking/typed/schema-at.ts";
import { buildingCommand } from "../editing/build.ts";
import { findSubject } from "../subjects/find-subject.ts";
import { setField } from "../subjects/set-field.ts";
import type { Subject } from "../subjects/subject.ts";
import { readYaml } from "./read-field.ts";
import { readText } from "./typed-values.ts";

/** What is not one of these is an argument of the handler. */
const BINDING_FIELDS = ["with", "if", "also", "stop", "prepend", "flags", "every"];

const bind = buildingCommand({
  name: "@bind",
  usage: [
    "@bind",
    "@bind [THING] EVENT HANDLER TEXT",
    "@bind [THING] EVENT HANDLER {SETTINGS}",
    "@bind [THING] EVENT script CODE",
  ],
  help: 'Has a handler run when something happens. The settings are its arguments, and any of if, also, stop, prepend, flags and every. `@bind` alone lists the events and handlers. For example: @bind guard heard reply {keywords: [gate, key], text: "Not tonight, {actor}."}',
  run(context) {
    const { world, actor, args } = context;
    if (args === "") return listChoices(actor);
    const { subject, on, word, rest } = readTarget(actor, args);
    const handlers = world.use(Handlers);
    const handler =
      handlers.get(word) ??
      refuse(`Name a handler after the event. ${didYouMean(word, [...handlers.keys()])}`);
    if (handler.on && !handler.on.includes(on))
      refuse(`${handler.name} works only on ${listOf(handler.on, "or")}.`);
    const binding = { on, call: handler.name, ...readSettings(actor, handler, rest) };
    setField(context, subject, ["events"], [...bindingsOf(subject), binding], ["events", on]);
    actor.tell(`${capitalized(subject.label)} now calls ${handler.name} on ${on}.`);
  },
});

const unbind = buildingCommand({
  name: "@unbind",
  usage: ["@unbind [THING] EVENT NUMBER", "@unbind [THING] EVENT [HANDLER]"],
  help: "Removes a thing's own bindings for an event: all of them, those of one handler, or one by the number that `@examine THING` shows.",
  guards: [needsArgs("Unbind what? For example: @unbind guard heard reply")],
  run(context) {
    const { actor, args } = context;
    const { subject, on, word } = readTarget(actor, args);
    const all = bindingsOf(subject);
    const chosen = all
      .filter((binding) => binding.on === on)
      .filter(({ call }, index) => ["", call, String(index + 1)].includes(word));
    const label = capitalized(subject.label);
    if (chosen.length === 0)
      refuse(
        `${label} has no such binding of its own. One that it inherits is removed from its kind.`,
      );
    const kept = all.filter((binding) => !chosen.includes(binding));
    setField(context, subject, ["events"], kept, ["events", on]);
    actor.tell(`${label} no longer calls ${listOf(chosen.map(({ call }) => call))} on ${on}.`);
  },
});

export const bindingCommands: readonly Command[] = [bind, unbind];

export function bindingsOf({ value }: Subject): readonly Binding[] {
  return (value.events ?? []) as readonly Binding[];
}

/** The event's name parts the thing from the rest. A name such as "a worn cloak" may hold one too. */
function readTarget(
  actor: Thing,
  args: string,
): { subject: Subject; on: string; word: string; rest: string } {
  const [triggers, handlers] = [actor.world.use(Triggers), actor.world.use(Handlers)];
  const words = [...args.matchAll(/[^\s{]+/g)];
  const wordAt = (index: number): string => words[index]?.[0].toLowerCase() ?? "";
  const events = [...words.keys()].filter((index) => triggers.has(wordAt(index)));
  const at = events.find((index) => handlers.has(wordAt(index + 1))) ?? events.at(-1);
  if (at === undefined) refuse(`Name one of the events: ${listOf([...triggers.keys()], "or")}.`);
  const next = words[at + 1];
  return {
    subject: findSubject(actor, args.slice(0, words[at]?.index).trim()),
    on: wordAt(at),
    word: wordAt(at + 1),
    rest: next ? args.slice(next.index + next[0].length).trim() : "",
  };
}

function readSettings(actor: Thing, { name, args }: Handler, typed: string): JsonObject {
  if (typed === "") return args.safeParse({}).success ? {} : { with: {} };
  const known = [...fieldsOf(args), ...BINDING_FIELDS];
  // Code has braces and colons of its own.
  const first = /^\{ *(\w+):\s/.exec(typed)?.[1] ?? "";
  if (known.includes("code") && !known.includes(first)) return { with: { code: readText(typed) } };
  const isMap = typed.startsWith("{") && !/^\{+ *[^\s:,{}]+ *\}/.test(typed);
  if (!isMap && !known.includes(/^(\w+):\s/.exec(typed)?.[1] ?? ""))
    return args.safeParse({ text: typed }).success
      ? { with: { text: readText(typed) } }
      : refuse(`Write the settings of ${name} in braces. It takes {${known.join(", ")}}.`);

  const value = readYaml(actor, settingsSchema(actor, name, args), isMap ? typed : `{${typed}}`);
  const settings = Object.entries(isJsonObject(value) ? value : refuse("Write {NAME: VALUE}."));
  const [stray] = settings.find(([, each]) => each === null) ?? [];
  if (stray !== undefined)
    refuse(
      `"${stray}" has no value. Put a space after each colon, and quotes around text that has a comma.`,
    );
  const isOwn = ([field]: [string, unknown]): boolean =>
    BINDING_FIELDS.includes(field) && !Object.hasOwn(args.shape, field);
  const given = Object.fromEntries(settings.filter((setting) => !isOwn(setting)));
  return {
    ...(Object.keys(given).length > 0 && { with: given }),
    ...Object.fromEntries(settings.filter(isOwn)),
  };
}

function fieldsOf({ shape }: Handler["args"]): string[] {
  return Object.keys(shape).filter((field) => !marks.get(unwrap(shape[field]))?.isServers);
}

/** A handler's arguments and its binding's own fields, side by side. */
function settingsSchema({ world }: Thing, call: string, args: Handler["args"]): z.ZodType {
  const kind = blueprintOf(world).compiler.types.get("kind")?.schema;
  const own = BINDING_FIELDS.map((field) => [
    field,
    schemaAt(kind, { events: [{ call }] }, ["events", 0, field]),
  ]);
  return z.object({ ...Object.fromEntries(own), ...args.shape });
}

function listChoices(actor: Thing): void {
  const [triggers, handlers] = [actor.world.use(Triggers), actor.world.use(Handlers)];
  actor.tell([styled("title", "Events")]);
  for (const { name, summary } of triggers.values())
    actor.tell(text`${styled("strong", name)} ${styled("muted", summary)}`);
  actor.tell([styled("title", "Handlers")]);
  for (const { name, summary, args } of handlers.values())
    actor.tell(
      text`${styled("strong", name)} {${fieldsOf(args).join(", ")}} ${styled("muted", summary)}`,
    );
}
