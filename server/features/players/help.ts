import {
  type Command,
  defineCommand,
  type HelpTopic,
  HelpTopics,
} from "../../engine/commands/command.ts";
import { Commands } from "../../engine/commands/registry.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { asList } from "../../engine/schema/marks.ts";
import { capitalized, joined, listOf } from "../../engine/text/english.ts";
import { link, prose, styled, type TextPiece, text } from "../../engine/text/text.ts";
import { commandsOpenTo, hasRole, roleOf } from "../characters/roles.ts";

export const help = defineCommand({
  name: "help",
  aliases: ["?", "commands"],
  usage: ["help", "help COMMAND", "help TOPIC"],
  topic: "you",
  help: "Lists the commands, or explains one command or topic.",
  run({ world, actor, args }) {
    const subject = args.toLowerCase();
    const byTopic = groupBy(commandsOpenTo(actor), ({ topic = "other" }) => topic);
    const topics = [...world.use(HelpTopics).values()].filter(({ role }) =>
      hasRole(actor, role ?? "player"),
    );
    if (subject === "") return showIndex(actor, byTopic, topics);

    const topic = topics.find(({ name }) => name === subject);
    const inTopic = byTopic.get(subject);
    if (topic || inTopic) return showTopic(actor, subject, topic?.text ?? "", inTopic ?? []);

    const registry = world.use(Commands);
    const verb = !registry.has(subject) && registry.has(`@${subject}`) ? `@${subject}` : subject;
    showCommand(actor, registry.find(verb, roleOf(actor)).command);
  },
});

function showIndex(actor: Thing, byTopic: Map<string, Command[]>, topics: HelpTopic[]): void {
  actor.tell([styled("title", "Commands")]);
  for (const [topic, commands] of byTopic)
    actor.tell(text`${styled("strong", capitalized(topic))}: ${helpLinks(commands)}`);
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

function helpLinks(subjects: readonly (Command | HelpTopic)[]): TextPiece {
  return joined(subjects.map(({ name }) => link(`help ${name}`, name)));
}

function firstSentence(paragraph: string): string {
  return paragraph.split(/(?<=\.) /)[0] ?? "";
}
