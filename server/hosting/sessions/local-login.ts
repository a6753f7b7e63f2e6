import type { Dialog } from "../../engine/core/outside.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { findCharacter } from "../../engine/players/find-player.ts";
import { nameFault } from "../../engine/players/names.ts";
import { connect, createCharacter } from "../../engine/players/presence.ts";
import type { Game } from "../game.ts";
import type { Connection } from "./connection.ts";

export interface LocalPlayer {
  readonly name: string;
  /** By field, answers to the game's questions for a new character. The others get their first choice. */
  readonly answers?: Readonly<Record<string, string>>;
}

/** Enters the world with no password and no questions, for someone who holds the data anyway. */
export async function enterLocally(
  world: World,
  game: Game,
  connection: Connection,
  { name, answers }: LocalPlayer,
): Promise<Thing> {
  const fault = nameFault(name);
  if (fault) throw new SetupError("BAD_NAME", `"${name}" cannot be a character's name.`, fault);
  const silent: Dialog = {
    ask: async (question) =>
      answers?.[question.field] ?? question.choices?.[0] ?? connection.ask(question),
    say: () => undefined,
    turn: (work) => connection.turn(work),
    listRecords: (collection, query) => connection.listRecords(collection, query),
  };
  const isNew = await connection.turn(() => findCharacter(world, name) === undefined);
  const setUp = isNew ? await game.createPlayer?.(silent, world) : undefined;
  return connection.turn(() => {
    const known = findCharacter(world, name);
    const character = known ?? createCharacter(world, name);
    if (!known) setUp?.(character);
    connect(character, connection.session);
    return character;
  });
}
