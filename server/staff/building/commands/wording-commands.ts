import type { Command } from "../../../engine/commands/command.ts";
import { needsArgs } from "../../../engine/commands/guards.ts";
import { parseKey } from "../../../engine/compiler/definitions.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import { Wording } from "../../../engine/core/template.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { libraryOf } from "../../../engine/kinds/current-library.ts";
import { capitalized } from "../../../engine/words/english.ts";
import { keywordsOf } from "../../../features/matching/known-as.ts";
import { NoMatch } from "../../../features/matching/matcher.ts";
import { withinReach } from "../../../features/matching/searches.ts";
import { buildingCommand } from "../editing/build.ts";
import { findSubject } from "../subjects/find-subject.ts";
import { setField } from "../subjects/set-field.ts";
import type { Subject } from "../subjects/subject.ts";
import { readText, splitAtEquals } from "./typed-values.ts";

const describe = buildingCommand({
  name: "@describe",
  usage: ["@describe TEXT", "@describe [THING =] TEXT"],
  help: "Sets what `look` shows of this room, or of a thing. In text that is all in double quotes, \\n starts a new line.",
  guards: [needsArgs("Give the text: @describe TEXT, or @describe THING = TEXT")],
  run(context) {
    const [subject, words] = subjectAndText(context.actor, context.args);
    setField(context, subject, ["description"], words || undefined);
    context.actor.tell(
      `${capitalized(subject.label)} now has ${words ? "that description" : "no description of its own"}.`,
    );
  },
});

const rename = buildingCommand({
  name: "@rename",
  usage: ["@rename NAME", "@rename [THING =] NAME"],
  help: 'Renames this room, or a thing. Give a thing its article: "a tin cup". For its key, see `help @rekey`.',
  guards: [needsArgs("Give the name: @rename NAME, or @rename THING = NAME")],
  run(context) {
    const [subject, name] = subjectAndText(context.actor, context.args);
    if (subject.sort === "exit")
      refuse(
        "An exit goes by its direction, or by the name that it was dug with. A door can have a name.",
      );
    setField(context, subject, ["name"], name || refuse("A name cannot be empty."));
    context.actor.tell(`${capitalized(subject.label)} is now called ${name}.`);
    hintAtPresence(context.actor, subject);
  },
});

export const wordingCommands: readonly Command[] = [describe, rename];

/** A room shows a Thing's presence in place of its name, so a new name alone would not be seen there. */
export function hintAtPresence(actor: Thing, { sort, key, thing }: Subject): void {
  const { id } = parseKey(key);
  const presence =
    sort === "kind"
      ? libraryOf(actor.world).resolve(id).template.values[Wording.name]?.presence
      : thing?.read(Wording, "presence");
  if (!presence || sort === "room" || sort === "area") return;
  const target = sort === "kind" ? `kind ${id}` : "THING";
  actor.tell(
    `A room still shows its presence: "${presence}" To change that too: @set ${target} presence = TEXT`,
  );
}

function subjectAndText(actor: Thing, args: string): [Subject, string] {
  const [before, after] = splitAtEquals(args);
  if (after === undefined) {
    // A room's own text starts with a capital, so this is more likely a THING whose = was forgotten.
    const [first = ""] = args.split(/\s/);
    if (["here", ...withinReach(actor).candidates.flatMap(keywordsOf)].includes(first))
      refuse(
        `If "${first}" is what you mean to change, put = after it. For this room, start with: here =`,
      );
    return [findSubject(actor, "here"), readText(args)];
  }
  try {
    return [findSubject(actor, before), readText(after)];
  } catch (error) {
    if (!(error instanceof NoMatch)) throw error;
    return refuse(`${error.message} If the = is part of this room's text, start with: here =`);
  }
}
