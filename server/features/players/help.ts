import { type Command, defineCommand, HelpTopics } from "../../engine/commands/command.ts";
import { Commands } from "../../engine/commands/registry.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { asList } from "../../engine/schema/marks.ts";
import { capitalized, joined, listOf } from "../../engine/text/english.ts";
import { link, prose, styled, type TextPiece, text } from "../../engine/text/text.ts";
import { commandsOpenTo, hasRole, roleOf } from "../characters/roles.ts";

const OTHER = "other";

export const help = defineCommand({
  name: "help",
  aliases: ["?", "commands"],
  usage: ["help", "help COMMAND", "help TOPIC"],
  topic: "you",
  help: "Lists the commands, or explains one command or topic.",
  run({ world, actor, args }) {
    const subject = args.toLowerCase();
    const commands = commandsOpenTo(actor);
    const topics = [...world.use(HelpTopics).values()].filter(({ role }) =>
      hasRole(actor, role ?? "player"),
    );
    if (subject === "")
      return showIndex(
        actor,
        commands,
        topics.map(({ name }) => name),
      );

    const topic = topics.find(({ name }) => name === subject);
    const inTopic = commands.filter((command) => (command.topic ?? OTHER) === subject);
    if (topic || inTopic.length > 0) return showTopic(actor, subject, topic?.text ?? "", inTopic);

    const registry = world.use(Commands);
    const verb = !registry.has(subject) && registry.has(`@${subject}`) ? `@${subject}` : subject;
    showCommand(actor, registry.find(verb, roleOf(actor)).command);
  },
});

function showIndex(actor: Thing, commands: readonly Command[], topics: readonly string[]): void {
  actor.tell([styled("title", "Commands")]);
  for (const topic of new Set(commands.map((command) => command.topic ?? OTHER))) {
    const names = commands
      .filter((command) => (command.topic ?? OTHER) === topic)
      .map(({ name }) => name);
    actor.tell(text`${styled("strong", capitalized(topic))}: ${helpLinks(names)}`);
  }
  if (topics.length > 0) actor.tell(text`${styled("strong", "Topics")}: ${helpLinks(topics)}`);
  actor.tell(prose("Type `help NAME` for more on any of these. Most commands can be shortened."));
}

function showTopic(
  actor: Thing,
  name: string,
  explanation: string,
  commands: readonly Command[],
): void {
  actor.tell([styled("title", capitalized(name))]);
  const [opening, ...rest] = explanation.trim().split(/\n\s*\n/);
  if (opening) actor.tell(prose(opening));
  for (const command of commands) {
    const usage = link(`help ${command.name}`, asList(command.usage).at(-1) ?? command.name);
    actor.tell(text`${usage}: ${prose(firstSentence(command.help))}`);
  }
  // After the list, so that a walk-through is what stays on the screen.
  for (const paragraph of rest) actor.tell(prose(paragraph.trim()));
}

function showCommand(
  actor: Thing,
  { name, usage = name, aliases = [], help: explanation }: Command,
): void {
  for (const form of asList(usage)) actor.tell([styled("strong", form)]);
  actor.tell(prose(explanation));
  if (aliases.length > 0) actor.tell([styled("muted", `Also: ${listOf(aliases, "or")}`)]);
}

function helpLinks(names: readonly string[]): TextPiece {
  return joined(names.map((name) => link(`help ${name}`, name)));
}

function firstSentence(paragraph: string): string {
  return paragraph.split(/(?<=\.) /)[0] ?? "";
}
