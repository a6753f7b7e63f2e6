import { defineService } from "../core/service.ts";
import type { World } from "../core/world.ts";

/** What a definition may be, if players read some of its fields. */
export type Described = "command" | "topic" | "stat" | "effect" | "harm";

/** The game's own text for each key that its modules' `messages` name. */
export const Rewordings = defineService((): ReadonlyMap<string, Rewording> => new Map());

export interface Rewording {
  /** As the game wrote it. */
  readonly text: string;
  /** With its escapes undone, if its key has no placeholders. */
  readonly plain: string;
}

export function keyOfField(sort: Described, name: string, field: string): string {
  return `${sort}.${name}.${field}`;
}

/** A definition's own words, such as a command's help, as the game has them. */
export function fieldText(
  world: World,
  sort: Described,
  name: string,
  field: string,
  asWritten: string,
): string {
  return world.use(Rewordings).get(keyOfField(sort, name, field))?.plain ?? asWritten;
}
