import type { Module } from "../../engine/modules/module.ts";
import { helpTopicsOf } from "../../engine/modules/rules.ts";
import { asList } from "../../engine/schema/marks.ts";
import { keyedFields } from "../../engine/text/own-texts.ts";

/** All that `help` shows of commands and topics, by key. */
export function helpTexts(modules: readonly Module[]): [string, string][] {
  const ofCommands = modules
    .flatMap(({ commands = [] }) => commands)
    .flatMap(({ name, help, usage, topic = "other" }) => [
      ...keyedFields("command", name, { help, usage: asList(usage).join("\n") }),
      ...keyedFields("topic", topic, { name: topic }),
    ]);
  const topics = [...helpTopicsOf(modules).values()];
  return [
    ...ofCommands,
    ...topics.flatMap(({ name, text }) => keyedFields("topic", name, { name, text })),
  ];
}
