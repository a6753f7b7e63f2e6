import { createHash } from "node:crypto";
import {
  BEARINGS,
  isDirection,
  plainText,
  type SeenRoom,
  type TextEvent,
  type VitalsEvent,
} from "hearthwild/protocol";

/** Mappers keep room numbers in a signed 32-bit integer, and take 0 and below for "none". */
const HIGHEST_ROOM_NUMBER = 2 ** 31 - 1;
const UNKNOWN_ROOM = -1;
const SPOKEN = new Set(["say", "emote", "tell", "chat"]);

/** Players' saved maps depend on this rule, so it must never change. */
export function roomNumber(id: string): number {
  return (createHash("sha256").update(id).digest().readUIntBE(0, 6) % HIGHEST_ROOM_NUMBER) + 1;
}

export function roomInfo({
  id,
  name,
  area,
  terrain,
  exits,
  x,
  y,
  z = 0,
  unseen,
}: SeenRoom): object {
  const ways = exits.map(({ direction, to }) => [
    isDirection(direction) ? BEARINGS[direction].short : direction,
    to === undefined ? UNKNOWN_ROOM : roomNumber(to),
  ]);
  const coord = x === undefined || y === undefined ? undefined : { x, y, z };
  const num = unseen ? UNKNOWN_ROOM : roomNumber(id);
  // Mappers differ on what they call the terrain.
  const ground = { terrain, environment: terrain };
  return { num, id, name, area, ...ground, exits: Object.fromEntries(ways), coord, unseen };
}

/** A bar comes last, so that no figure can take its name. */
export function charVitals({ bars, figures = [] }: VitalsEvent): object {
  return Object.fromEntries([
    ...figures.map(({ name, value }) => [name, value]),
    ...bars.flatMap(({ name, value, max }) => [
      [name, value],
      [`max${name}`, max],
    ]),
  ]);
}

/** Undefined for text that nobody spoke. */
export function channelText(event: TextEvent, reader: string): object | undefined {
  const { channel, channelName = channel, spans, own } = event;
  if (!SPOKEN.has(channel) || event.ambient) return undefined;
  const speaker = spans.find(
    (span) => typeof span !== "string" && (span.style === "player" || span.style === "npc"),
  );
  const talker = own ? reader : plainText(speaker ? [speaker] : []);
  return { channel: channelName, talker, text: plainText(spans) };
}
