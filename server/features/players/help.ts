import {
  type Command,
  defineCommand,
  type HelpTopic,
  HelpTopics,
} from "../../engine/commands/command.ts";
import { commandsOf } from "../../engine/commands/registry.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { asList } from "../../engine/schema/marks.ts";
import { fieldText } from "../../engine/text/own-texts.ts";
import { capitalized } from "../../engine/words/english.ts";
import type { TextPiece } from "../../engine/words/phrase.ts";
import { defineSentences } from "../../engine/words/sentences.ts";
import { link, prose, series, styled } from "../../engine/words/spans.ts";
import { commandsOpenTo, hasRole, roleOf } from "../characters/roles.ts";
import { commandsAtHand } from "../matching/find-offer.ts";
import { answerFromPages } from "./find-help-page.ts";
import { pagesOpenTo } from "./help-pages.ts";
import { listPages } from "./show-help-page.ts";

export const helpSays = defineSentences("help", {
  title: "Commands",
  heading: "<strong>{heading}</strong>: {entries}",
  topics: "Topics",
  hint: "Type `help NAME` for more on any of these. Most commands can be shortened.",
  summary: "{usage}: {help}",
  aliases: "<muted>Also: {verbs}</muted>",
});

export const help = defineCommand({
  name: "help",
  aliases: ["?", "commands"],
  usage: ["help", "help COMMAND", "help TOPIC"],
  topic: "you",
  quiet: true,
  help: "Lists the commands, or explains one command or topic.",
  run({ world, actor, args }) {
    const subject = args.toLowerCase();
    const atHand = commandsAtHand(actor);
    const listed = [...commandsOpenTo(actor), ...atHand].filter(({ unlisted }) => !unlisted);
    const byTopic = groupBy(listed, ({ topic = "other" }) => topic);
    const topics = [...world.use(HelpTopics).values()].filter(({ role }) =>
      hasRole(actor, role ?? "player"),
    );
    if (subject === "") return showIndex(actor, byTopic, topics);

    const named = [...topics.map(({ name }) => name), ...byTopic.keys()].find(
      (name) => name === subject || topicName(world, name).toLowerCase() === subject,
    );
    const topic = topics.find(({ name }) => name === named);
    if (named) {
      const members = byTopic.get(named) ?? [];
      showTopic(actor, named, topic?.text ?? "", members);
      const namesake = listed.find(({ name }) => name === subject);
      if (namesake && !members.includes(namesake)) showCommand(actor, namesake);
      return;
    }

    const pages = pagesOpenTo(actor);
    if (pages.size > 0 && answerFromPages(actor, subject, pages)) return;

    const registry = commandsOf(world);
    const verb = !registry.has(subject) && registry.has(`@${subject}`) ? `@${subject}` : subject;
    const { command } = registry.find(
      verb,
      roleOf(actor),
      (offered) =>
        // One that is not at hand must be explained too, if it keeps a page from being read.
        offered.find((each) => atHand.includes(each)) ??
        (pages.has(subject) ? offered[0] : undefined),
    );
    showCommand(actor, command);
  },
});

function showIndex(actor: Thing, byTopic: Map<string, Command[]>, topics: HelpTopic[]): void {
  const { world } = actor;
  const showLine = (heading: TextPiece, names: readonly string[]): void => {
    const entries = series(names.map((name) => link(`help ${name}`, name)));
    actor.tell(helpSays.heading({ heading, entries }));
  };
  actor.tell([styled("title", helpSays.title())]);
  for (const [topic, commands] of byTopic)
    showLine(
      capitalized(topicName(world, topic)),
      commands.map((command) => verbsOf(world, command)[0]),
    );
  if (topics.length > 0)
    showLine(
      helpSays.topics(),
      topics.map(({ name }) => topicName(world, name)),
    );
  listPages(actor, pagesOpenTo(actor));
  actor.tell(helpSays.hint());
}

function showTopic(
  actor: Thing,
  name: string,
  explanation: string,
  commands: readonly Command[],
): void {
  const { world } = actor;
  actor.tell([styled("title", capitalized(topicName(world, name)))]);
  const [opening, ...rest] = fieldText(world, "topic", name, "text", explanation)
    .trim()
    .split(/\n\s*\n/);
  if (opening) actor.tell(prose(opening));
  for (const command of commands) {
    const usage = link(`help ${command.name}`, usageOf(world, command).at(-1));
    actor.tell(helpSays.summary({ usage, help: prose(firstSentence(helpOf(world, command))) }));
  }
  // After the list, so that a walk-through is what stays on the screen.
  for (const paragraph of rest) actor.tell(prose(paragraph.trim()));
}

function showCommand(actor: Thing, command: Command): void {
  const { world } = actor;
  for (const form of usageOf(world, command)) actor.tell([styled("strong", form)]);
  actor.tell(prose(helpOf(world, command)));
  const [, ...others] = verbsOf(world, command);
  if (others.length > 0) actor.tell(helpSays.aliases({ verbs: series(others, "or") }));
}

/** The one that is shown comes first. */
function verbsOf(world: World, command: Command): [string, ...string[]] {
  const [shown = command.name, ...others] = new Set([
    ...commandsOf(world).moreVerbsOf(command),
    command.name,
    ...(command.aliases ?? []),
  ]);
  return [shown, ...others];
}

function usageOf(world: World, command: Command): string[] {
  const asWritten = asList(command.usage).join("\n") || verbsOf(world, command)[0];
  return fieldText(world, "command", command.name, "usage", asWritten).split("\n");
}

function helpOf(world: World, { name, help: asWritten }: Command): string {
  return fieldText(world, "command", name, "help", asWritten);
}

function topicName(world: World, name: string): string {
  return fieldText(world, "topic", name, "name", name);
}

function firstSentence(paragraph: string): string {
  return paragraph.split(/(?<=\.) /)[0] ?? "";
}
