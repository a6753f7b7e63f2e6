import type { Module } from "hearthwild";
import { commandFor, list, listSays, writtenSocials } from "./commands.ts";
import { gestured } from "./gestured.ts";
import { performSays } from "./perform.ts";
import { pronounSays } from "./pronouns.ts";
import { scriptOf } from "./script.ts";
import { Socials } from "./social.ts";
import { STANDARD_SOCIALS } from "./standard-socials.ts";

export { Gestured } from "./gestured.ts";

const scripts = Object.entries(STANDARD_SOCIALS).map(
  ([name, social]) => [name, scriptOf(name, social)] as const,
);

/** Gestures such as `smile` and `hug`, and a section in which builders add more. */
export const socials: Module = {
  givesWay: true,
  commands: [list, ...scripts.map(([name, script]) => commandFor(name, script))],
  commandsFrom: (world) => [...writtenSocials(world).keys()].map((name) => commandFor(name)),
  definitionTypes: [Socials],
  triggers: [gestured],
  sentences: [listSays, performSays, pronounSays, ...scripts.map(([, script]) => script)],
};
