// What else a Circle player types from habit. None can be shortened, so none takes another command's letters.

import { type Command, defineCommand, handOn, type Message, refuse } from "hearthwild";
import { NOTICES, pageOfNotice } from "../text/notices.ts";
import { oldWordSays as says } from "./sentences.ts";

const UNLISTED = { exact: true, unlisted: true, quiet: true } as const;

/** Its page of help takes the place of the old server's, which would promise what is not here. */
function lacking([name, ...aliases]: [string, ...string[]], answer: () => Message): Command {
  return defineCommand({
    ...UNLISTED,
    name,
    aliases,
    help: "Is a command of the old server. Type it to learn what serves for it here.",
    run: () => refuse(answer()),
  });
}

function notice(name: string): Command {
  return defineCommand({
    ...UNLISTED,
    name,
    help: "Shows the world's own text of that name.",
    run: (context) => handOn(context, "help", pageOfNotice(name)),
  });
}

export const oldWords: readonly Command[] = [
  defineCommand({
    ...UNLISTED,
    name: "murder",
    quiet: false,
    help: "Starts a fight, as `kill` does.",
    run: (context) => handOn(context, "kill", context.args),
  }),
  defineCommand({
    ...UNLISTED,
    name: "auction",
    aliases: ["grats"],
    help: "Speaks to everyone, as `chat` does.",
    run: (context) => handOn(context, "chat", context.args),
  }),
  defineCommand({
    ...UNLISTED,
    name: "levels",
    aliases: ["whoami"],
    help: "Shows your `score`, and what the next level takes.",
    run: (context) => handOn(context, "score"),
  }),
  ...Object.keys(NOTICES).map(notice),
  lacking(["backstab", "kick", "rescue", "steal", "bandage", "whirlwind"], says.skill),
  lacking(["toggle", "display", "prompt", "compact", "color", "autoexit"], says.setting),
  lacking(["autoloot", "autogold", "autosac"], says.looting),
  lacking(["split", "autosplit"], says.splitting),
  lacking(["save"], says.saving),
  lacking(["visible"], says.visible),
];
