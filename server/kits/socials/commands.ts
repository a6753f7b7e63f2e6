import {
  type Command,
  commandsOpenTo,
  defineCommand,
  defineSentences,
  languageOf,
  link,
  refuse,
  series,
} from "hearthwild";
import { perform } from "./perform.ts";
import type { Script } from "./script.ts";
import { STANDARD_SOCIALS } from "./standard-socials.ts";
import { writtenFor, writtenSocials } from "./written.ts";

export const listSays = defineSentences("socials.list", {
  all: "<strong>Socials</strong>: {socials}.",
  hint: "Type one alone, or with a name after it. For anything else, there is `emote`.",
  notHere: "That is not done here.",
});

const TOPIC = "socials";

export const list = defineCommand({
  name: "socials",
  topic: "talking",
  quiet: true,
  help: "Lists the socials, such as `smile`. Type one alone, or aim it: `wave SOMEONE`.",
  run({ world, actor }) {
    const { verbs, locale } = languageOf(world);
    const [anywhere, here] = [writtenSocials(world), writtenSocials(world, actor)];
    const isDraftOnly = (name: string): boolean =>
      anywhere.has(name) && !here.has(name) && !Object.hasOwn(STANDARD_SOCIALS, name);
    const names = commandsOpenTo(actor)
      .filter(({ topic, name }) => topic === TOPIC && !isDraftOnly(name))
      .map(({ name }) => verbs[name]?.[0] ?? name)
      .sort(new Intl.Collator(locale).compare);
    actor.tell(listSays.all({ socials: series(names.map((name) => link(name))) }));
    actor.tell(listSays.hint());
  },
});

/** A world file's social of the same name takes the place of the `standard` one. */
export function commandFor(
  name: string,
  { standard, shortest }: { standard?: Script; shortest?: string },
): Command {
  return defineCommand({
    name,
    usage: [name, `${name} SOMEONE`],
    topic: TOPIC,
    help: "Shows the room a gesture. `socials` lists them all.",
    exact: true,
    shortest,
    unlisted: true,
    run({ actor, args }) {
      const [meant, script] = writtenFor(actor, name) ?? [name, standard];
      perform(actor, meant, script ?? refuse(listSays.notHere()), args);
    },
  });
}
