import { z } from "zod";
import { ROLES, type Role } from "../../engine/commands/roles.ts";
import { nameIn } from "../../engine/compiler/definitions.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { DefinitionType } from "../../engine/schema/definition-type.ts";
import { LONGEST, wording } from "../../engine/schema/marks.ts";
import { hasRole } from "../characters/roles.ts";
import { entriesFor } from "../drafts/in-force.ts";

/** A page of `help` that a world file holds. */
export interface HelpPage {
  readonly keywords?: readonly string[] | undefined;
  readonly role?: Role | undefined;
  readonly text: string;
  readonly see?: readonly string[] | undefined;
}

const LONGEST_PAGE = 50_000;
const words = z.array(wording(LONGEST.name, [], z.string().trim().min(1)));

export const HelpPages: DefinitionType<HelpPage> = {
  name: "help",
  section: "help",
  schema: z.strictObject({
    keywords: words.min(1).optional().describe("What `help` finds it by. By default, its key"),
    role: z.enum(ROLES).optional().describe("The lowest role that may read it"),
    text: z
      .string()
      .max(LONGEST_PAGE)
      .describe("It may hold colour tags, and commands in backticks"),
    see: words.optional().describe("Other words to ask `help` about"),
  }),
};

/** A page, with the keyword that heads it. */
export interface TitledPage extends HelpPage {
  readonly title: string;
}

/** "Magic Missile" and "magic-missile" are one keyword. */
export function asKeyword(typed: string): string {
  return typed
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "-");
}

/** The pages that someone may read, by keyword. Where two share a keyword, the page that has it as its title wins. */
export function pagesOpenTo(reader: Thing): Map<string, TitledPage> {
  const pages = new Map<string, TitledPage>();
  for (const [id, page] of entriesFor(reader, HelpPages)) {
    if (!hasRole(reader, page.role ?? "player")) continue;
    const keywords = page.keywords ?? [nameIn(id)];
    const titled = { ...page, title: keywords[0] ?? "" };
    for (const [place, keyword] of keywords.map(asKeyword).entries())
      if (place === 0 || !pages.has(keyword)) pages.set(keyword, titled);
  }
  return pages;
}
