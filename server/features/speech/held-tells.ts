import { defineEngineCollection } from "../../engine/core/records.ts";
import { needIfSound } from "../../engine/core/set-aside.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { styled } from "../../engine/words/spans.ts";
import { accountIdOf } from "../characters/account.ts";
import { playerNameFor } from "../matching/find-in-world.ts";
import { Hearing, hearingOf } from "./hearing.ts";
import { withAge } from "./past-line.ts";
import { speechSays, tellSays } from "./speech-sentences.ts";

export const MOST_HELD = 50;
/** So that one account cannot take all the room. */
export const MOST_HELD_FROM_ONE = 10;

interface HeldTell {
  readonly at: number;
  readonly account: string;
  /** As the listener knew the speaker then. */
  readonly speaker: string;
  readonly words: string;
}

/** By the listener's id. They lie apart from the character, whose row is written at each change. */
const HeldTells = defineEngineCollection<readonly HeldTell[]>("held-tells");

/** Keeps a tell until its listener is next connected. False if too many wait already. */
export function holdTell(speaker: Thing, listener: Thing, words: string): boolean {
  return hold(listener, toHold(speaker, listener, words));
}

/** A connection can be dead for a minute before the server knows. A tell that it swallows is kept too. */
export function holdUnlessReceived(speaker: Thing, listener: Thing, words: string): void {
  awaitReceipt(listener, [toHold(speaker, listener, words)]);
}

function awaitReceipt({ world, session, id }: Thing, tells: readonly HeldTell[]): void {
  if (!session?.hasReceived) return;
  world.afterTurn(async ({ turn }) => {
    if (await session.hasReceived?.()) return;
    await turn(() => {
      const character = needIfSound(world, id);
      if (!character) return;
      for (const tell of tells) hold(character, tell);
      if (character.session?.connected) deliverHeldTells(character);
    });
  });
}

export function deliverHeldTells(listener: Thing): void {
  const { world } = listener;
  const held = heldFor(listener);
  if (held.length === 0) return;
  listener.tell(tellSays.whileAway(), "system");
  for (const { at, speaker, words } of held) {
    const quoted = speechSays.quoted({ words });
    const line = tellSays.tellsYou({ speaker: styled("player", speaker), words: quoted });
    listener.tell(withAge(line, world.clock.now() - at), "tell");
  }
  world.records(HeldTells).set(listener.id, undefined);
  hearingOf(listener).update({ hasHeldTells: false });
  awaitReceipt(listener, held);
}

function toHold(speaker: Thing, listener: Thing, words: string): HeldTell {
  const at = speaker.world.clock.now();
  return { at, account: accountIdOf(speaker), speaker: playerNameFor(listener, speaker), words };
}

function hold(listener: Thing, tell: HeldTell): boolean {
  const held = heldFor(listener);
  const own = held.filter(({ account }) => account === tell.account);
  if (held.length >= MOST_HELD || own.length >= MOST_HELD_FROM_ONE) return false;
  listener.world.records(HeldTells).set(listener.id, [...held, tell]);
  hearingOf(listener).update({ hasHeldTells: true });
  return true;
}

function heldFor(listener: Thing): readonly HeldTell[] {
  if (!listener.find(Hearing)?.state.hasHeldTells) return [];
  return listener.world.records(HeldTells).get(listener.id) ?? [];
}
