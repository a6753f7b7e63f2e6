import type { Command, Module, World } from "hearthwild";
import { commandFor, list, listSays } from "./commands.ts";
import { gestured } from "./gestured.ts";
import { performSays } from "./perform.ts";
import { pronounSays } from "./pronouns.ts";
import { scriptOf } from "./script.ts";
import { Socials } from "./social.ts";
import { STANDARD_SOCIALS } from "./standard-socials.ts";
import { writtenSocials } from "./written.ts";

export { Gestured } from "./gestured.ts";

const scripts = new Map(
  Object.entries(STANDARD_SOCIALS).map(([name, social]) => [name, scriptOf(name, social)]),
);

/** Gestures such as `smile` and `hug`, and a section in which builders add more. */
export const socials: Module = {
  givesWay: true,
  commands: [list, ...[...scripts].map(([name, standard]) => commandFor(name, { standard }))],
  commandsFrom: writtenCommands,
  definitionTypes: [Socials],
  triggers: [gestured],
  sentences: [listSays, performSays, pronounSays, ...scripts.values()],
};

function writtenCommands(world: World): Command[] {
  return [...writtenSocials(world)].map(([name, { shortest }]) => commandFor(name, { shortest }));
}
