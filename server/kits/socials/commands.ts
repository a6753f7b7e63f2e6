import {
  type Command,
  commandsOpenTo,
  defineCommand,
  defineSentences,
  definitionsIn,
  languageOf,
  link,
  series,
  type World,
} from "hearthwild";
import { perform } from "./perform.ts";
import { type Script, scriptOf } from "./script.ts";
import { type Social, Socials } from "./social.ts";

export const listSays = defineSentences("social.list", {
  all: "<strong>Socials</strong>: {socials}.",
  hint: "Type one alone, or with a name after it. For anything else, there is `emote`.",
});

const TOPIC = "socials";

export const list = defineCommand({
  name: "socials",
  topic: "talking",
  givesWay: true,
  help: "Lists the socials, such as `smile`. Type one alone, or aim it: `wave SOMEONE`.",
  run({ world, actor }) {
    const { verbs, locale } = languageOf(world);
    const names = commandsOpenTo(actor)
      .filter(({ topic }) => topic === TOPIC)
      .map(({ name }) => verbs[name]?.[0] ?? name)
      .sort(new Intl.Collator(locale).compare);
    actor.tell(listSays.all({ socials: series(names.map((name) => link(name))) }));
    actor.tell(listSays.hint());
  },
});

/** A world file's social of the same name takes the place of `script`. */
export function commandFor(name: string, script: Script): Command {
  return defineCommand({
    name,
    usage: [name, `${name} SOMEONE`],
    topic: TOPIC,
    help: "Shows the room a gesture. `socials` lists them all.",
    givesWay: true,
    exact: true,
    unlisted: true,
    run({ world, actor, args }) {
      const written = writtenSocials(world).get(name);
      perform(actor, name, written ? scriptOf(name, written) : script, args);
    },
  });
}

/** By name, which is the key without its area. */
export function writtenSocials(world: World): Map<string, Social> {
  const nameOf = (id: string): string => id.slice(id.indexOf("/") + 1).toLowerCase();
  return new Map([...definitionsIn(world, Socials)].map(([id, social]) => [nameOf(id), social]));
}
