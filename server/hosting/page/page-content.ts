import { PAGE_SENTENCES, type PageText, type PageWords } from "hearthwild/protocol";
import { commandsOf } from "../../engine/commands/registry.ts";
import { languageOf } from "../../engine/core/readers.ts";
import type { World } from "../../engine/core/world.ts";
import { Modules } from "../../engine/modules/rules.ts";
import { Rewordings } from "../../engine/text/own-texts.ts";
import { shownVerb } from "../../engine/words/language.ts";
import { pageText } from "./page-text.ts";
import { stylesheetPath } from "./stylesheets.ts";

/** What a game adds to its page. It is plain data. */
export interface PageContent {
  /** The paths of its modules' stylesheets, in order. */
  readonly stylesheets: readonly string[];
  readonly words: PageWords;
}

export function pageContentOf(world: World, title: string): PageContent {
  const { locale, verbs: given } = languageOf(world);
  // A language may name a command by an alias, and the page knows only its name.
  const commands = commandsOf(world);
  const byName = commands.all().map((each) => [each.name, commands.moreVerbsOf(each)] as const);
  const verbs = { ...given, ...Object.fromEntries(byName.filter(([, more]) => more.length > 0)) };
  const texts = Object.keys(PAGE_SENTENCES).flatMap((key) => {
    const text = ownText(world, key);
    return text ? [[key, text]] : [];
  });
  return {
    stylesheets: world
      .use(Modules)
      .flatMap(({ stylesheet }) => (stylesheet === undefined ? [] : stylesheetPath(stylesheet))),
    words: { title, locale, verbs, texts: Object.fromEntries(texts) },
  };
}

/** A verb's button that is not reworded shows the verb of the game's language. */
function ownText(world: World, key: string): PageText | undefined {
  const reworded = world.use(Rewordings).get(`page.${key}`);
  if (reworded) return pageText(reworded.text);
  const [group, command = ""] = key.split(".");
  const verb = group === "verb" ? shownVerb(languageOf(world), command) : command;
  return verb === command ? undefined : [verb];
}
