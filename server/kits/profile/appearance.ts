import {
  defineCommand,
  hasFlag,
  type Introducing,
  languageOf,
  meantBy,
  nameRuleAgainst,
  noteWordsRead,
  type PayloadOf,
  Player,
  refuse,
  type Thing,
  type World,
} from "hearthwild";
import { afkSays, profileSays as says } from "./common/sentences.ts";
import { erase, type Field, LONGEST, Profile, write, writingFor } from "./profile.ts";

/** No brackets, commas or quotation marks, nor the modifier letters that look like them, so a title cannot seem to end early. */
const PLAIN_TITLE = /^(?!.*['’]{2})(?:[\p{Lu}\p{Ll}\p{Lo}\p{Nd}ー々]\p{M}*|[ '’-])+$/u;

export const title = defineCommand({
  name: "title",
  usage: ["title", "title WORDS", "title clear"],
  topic: "talking",
  quiet: true,
  exact: true,
  help: `Sets what follows your name in \`who\`, and when someone looks at you: up to ${LONGEST.title} characters.`,
  run({ world, actor, args }) {
    const typed = args.replace(/^"(.+)"$/, "$1").replace(/\s+/g, " ");
    if (meantBy(languageOf(actor.world), typed, ["clear", "none"])) erase(actor, "title");
    else if (typed !== "") {
      if (!write(actor, "title", typed)) return;
      demandHonestTitle(world, typed);
    }
    const words = actor.find(Profile)?.state.title?.words;
    actor.tell(words ? says.titleIs({ title: words }) : says.noTitle());
  },
});

export const describe = defineCommand({
  name: "describe",
  usage: ["describe", "describe WORDS", "describe clear"],
  topic: "talking",
  quiet: true,
  help: `Sets what others read when they look at you: up to ${LONGEST.description} characters.`,
  run({ actor, args }) {
    // Those who come from a MUSH type "describe me = …".
    const [, whom = "", rest = ""] = /^(\S+?)\s*=\s*(.+)$/.exec(args) ?? [];
    const typed = meantBy(languageOf(actor.world), whom, ["me"]) ? rest : args;
    if (meantBy(languageOf(actor.world), typed, ["clear", "none"])) erase(actor, "description");
    else if (
      typed !== "" &&
      !meantBy(languageOf(actor.world), typed, ["me"]) &&
      !write(actor, "description", typed)
    )
      return;
    const words = actor.find(Profile)?.state.description?.words;
    actor.tell(words ? says.descriptionIs({ description: words }) : says.noDescription());
  },
});

export function introduce(event: PayloadOf<typeof Introducing>): void {
  const { viewer, thing, view, titles, notes, sentences } = event;
  if (!thing.has(Player)) return;
  if (view === "who") {
    const words = writingFor(viewer, thing, "title")?.words;
    if (words) titles.push(says.title({ title: words }));
    if (hasFlag(thing, "afk")) notes.push(afkSays.note());
    return;
  }
  const [words, description] = [read(viewer, thing, "title"), read(viewer, thing, "description")];
  if (words) titles.push(says.title({ title: words }));
  if (description) sentences.push(description);
}

/** Gives words that are about to be shown, and makes them reportable. */
export function read(reader: Thing, author: Thing, field: Field): string | undefined {
  const written = writingFor(reader, author, field);
  if (!written) return undefined;
  const knownAs = author.require(Player).state.username;
  noteWordsRead(reader, { by: written.by, knownAs, way: field, text: written.words });
  return written.words;
}

function demandHonestTitle(world: World, typed: string): void {
  if (!PLAIN_TITLE.test(typed)) refuse(says.plainTitle());
  const words = typed.split(/[ '’-]+/);
  const rules = words.map((word) => nameRuleAgainst(world, word));
  if (rules.includes("forbidden")) refuse(says.rudeTitle());
  // Joined up, "game master" and "a d m i n" show what they are.
  if (rules.includes("reserved") || nameRuleAgainst(world, words.join("")) === "reserved")
    refuse(says.officialTitle());
}
