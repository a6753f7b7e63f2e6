import { defineService } from "../core/service.ts";
import type { World } from "../core/world.ts";

/** The game's own text for each key that its modules' `messages` name. */
export const Rewordings = defineService((): ReadonlyMap<string, Rewording> => new Map());

export interface Rewording {
  /** As the game wrote it. */
  readonly text: string;
  /** With its escapes undone, if its key has no placeholders. */
  readonly plain: string;
}

/** Gives keys to the fields of one definition that players read, for a module's `textsOf`. */
export function keyedFields(
  sort: string,
  name: string,
  fields: Readonly<Record<string, string | undefined>>,
): [key: string, plain: string][] {
  return Object.entries(fields).flatMap(([field, plain]) =>
    plain ? [[`${sort}.${name}.${field}`, plain]] : [],
  );
}

/** A definition's own words, such as a command's help, as the game has them. */
export function fieldText(
  world: World,
  sort: string,
  name: string,
  field: string,
  asWritten: string,
): string {
  return world.use(Rewordings).get(`${sort}.${name}.${field}`)?.plain ?? asWritten;
}
