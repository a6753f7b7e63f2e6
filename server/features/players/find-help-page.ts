import type { Command } from "../../engine/commands/command.ts";
import { commandsOf } from "../../engine/commands/registry.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { nearest } from "../../engine/text/suggest.ts";
import { commandsOpenTo, hasRole } from "../characters/roles.ts";
import { asKeyword, type TitledPage } from "./help-pages.ts";
import { linksTo, onePerPage, pageSays, showPage } from "./show-help-page.ts";

const MAX_ECHOED = 40;

/**
 * Answers from the world's pages, unless a command fits as well: a page that was written for
 * another server's command would mislead. A whole word comes before the start of one.
 * @returns false if the words are left to the commands.
 */
export function answerFromPages(
  reader: Thing,
  subject: string,
  pages: ReadonlyMap<string, TitledPage>,
): boolean {
  const registry = commandsOf(reader.world);
  const usable = [...commandsOpenTo(reader), ...registry.offered].filter(({ role }) =>
    hasRole(reader, role ?? "player"),
  );
  const verbsOf = (command: Command): string[] => [
    command.name,
    ...(command.aliases ?? []),
    ...registry.moreVerbsOf(command),
  ];
  const verbs = new Set(usable.flatMap(verbsOf).map((verb) => verb.replace(/^@/, "")));
  if (verbs.has(subject.replace(/^@/, ""))) return false;

  const isListing = /.\*$/.test(subject);
  const start = asKeyword(isListing ? subject.slice(0, -1) : subject);
  const typed = [...start].slice(0, MAX_ECHOED).join("");
  const isWhole = !isListing && pages.has(start);
  const startsCommand = usable.some(
    (command) => !command.exact && verbsOf(command).some((verb) => verb.startsWith(subject)),
  );
  if (!isWhole && startsCommand) return false;

  const fitting = isWhole ? [start] : onePerPage(pages, start);
  const [only = ""] = fitting;
  const page = fitting.length === 1 && !isListing && !verbs.has(only) && pages.get(only);
  if (page) showPage(reader, page);
  else if (fitting.length > 0) reader.tell(pageSays.starting({ typed, pages: linksTo(fitting) }));
  else {
    const meant =
      [...verbs].find((verb) => verb.startsWith(start)) ??
      nearest(
        start,
        [...verbs, ...pages.keys()].filter(({ length }) => length > 2),
      );
    refuse(
      meant ? pageSays.misspelt({ typed, meant: linksTo([meant]) }) : pageSays.unknown({ typed }),
    );
  }
  return true;
}
