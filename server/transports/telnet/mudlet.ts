// What Mudlet's stock mapper and starter interface need in order to follow a game.

import type { Span, TextEvent, VitalsEvent } from "hearthwild/protocol";

const GAUGES: ReadonlyMap<string, string> = new Map([
  ["health", "hp"],
  ["mana", "mp"],
  ["stamina", "mv"],
]);

/** The mapper finds a room's name by the prompt before it, and knows a prompt by its brackets. */
export function bracketed(status: readonly Span[]): readonly Span[] {
  return status.length > 1 ? ["< ", ...status] : status;
}

/** The mapper reads a room's exits from one line, which Mudlet wraps by itself. */
export function listsExits({ channel, spans }: TextEvent): boolean {
  return (
    channel === "room" && spans.some((span) => typeof span !== "string" && span.style === "exit")
  );
}

/** Adds the names that its gauges go by, unless the game has bars of its own by them. */
export function withGaugeNames(vitals: VitalsEvent): VitalsEvent {
  const copies = vitals.bars.flatMap((bar) => {
    const name = GAUGES.get(bar.name);
    return name && !vitals.bars.some((other) => other.name === name) ? [{ ...bar, name }] : [];
  });
  return { ...vitals, bars: [...vitals.bars, ...copies] };
}
