import type { Module } from "hearthwild";
import type { TestGame, TestPlayer } from "hearthwild/testing";
import type { Answer, Ask, CallName } from "../../../shared/editor/calls.ts";
import type { Value } from "../../../shared/editor/values.ts";
import { workshop } from "../../staff/building/test-support/workshop.ts";
import { readAsk } from "../calling/read-ask.ts";
import { findCall } from "../calls.ts";

/** Makes the editor's calls as one builder, through JSON as the page does. */
export function editorOf(game: TestGame, player: TestPlayer) {
  const { id } = player.thing;
  const overWire = (value: unknown) => JSON.parse(JSON.stringify(value));
  const call = async <Name extends CallName>(name: Name, ask: Ask<Name>): Promise<Answer<Name>> => {
    const found = findCall(name);
    const asked = found && readAsk(found, JSON.stringify(ask));
    return overWire(
      await game.turn(() => found?.run(game.world.things.need(id) ?? player.thing, asked)),
    );
  };
  const read = async (key: string) => (await call("read", { key })).value;
  /** Saves some fields over what is stored now. */
  const set = async (key: string, fields: Value) => {
    const before = await read(key);
    return call("save", { edits: [{ key, before, after: { ...before, ...fields } }] });
  };
  return { call, read, set };
}

/** The workshop, with Ada's editor. */
export async function studio(module?: Module, yaml?: string) {
  const { game, ada } = await workshop(module, yaml);
  return { game, ada, ...editorOf(game, ada) };
}
