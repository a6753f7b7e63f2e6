import { deepEqual } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Script } from "../../../server/circle/scripts/core/definition.ts";
import type { Bot } from "../../../server/cli/test-support/bot.ts";
import { ofType } from "../../../server/transports/test-support/test-client.ts";
import type { Atlas, Place } from "./atlas.ts";
import { lookAround, type Mortal, type Party } from "./party.ts";
import { TEMPLE, teleporterStops } from "./reach.ts";

/** Long enough for each random script of a zone to have had its chance. */
const IN_ZONE_MS = 14_000;
const WAIT_MS = 2000;
const FIGHT_MS = 6000;
const FIGHTING = ["fight", "hit-percent", "damage", "death"];

/** Mortals try each word of the teleporter, stay in every zone, and then play in every room that has a script in it. */
export async function tour(party: Party, atlas: Atlas): Promise<Record<string, number>> {
  const words = [...teleporterStops(atlas)].flatMap(([word, vnum]) =>
    vnum === TEMPLE ? [] : word,
  );
  const failed: string[] = [];
  await party.share(words, async (mortal, word) => {
    await party.equip(mortal);
    if (!(await teleports(mortal.bot, word))) failed.push(word);
  });
  deepEqual(failed, [], "The teleporter did not take these words.");

  const { zones } = atlas;
  await party.share(zones, async (mortal, [first]) => {
    if (first) await visit(party, mortal, first, IN_ZONE_MS);
  });

  const scripted = atlas.places.filter(({ scripts }) => scripts.length > 0);
  await party.share(spreadOut(scripted), (mortal, place) => visit(party, mortal, place, WAIT_MS));

  const seen = party.bots.flatMap(({ events }) => ofType(events, "room"));
  return {
    "teleporter's words": words.length,
    zones: zones.length,
    "rooms with scripts": scripted.length,
    "rooms seen": new Set(seen.map(({ id }) => id)).size,
  };
}

async function teleports(bot: Bot, word: string): Promise<boolean> {
  await bot.type("recall");
  const from = bot.events.length;
  await bot.type(`teleport ${word}`);
  const arrival = bot.waitFor("room", ({ name }) => name !== "The Temple Of Midgaard", from);
  return Promise.race([arrival.then(Boolean, () => false), sleep(IN_ZONE_MS, false)]);
}

async function visit(party: Party, mortal: Mortal, place: Place, stayMs: number): Promise<void> {
  const { bot } = mortal;
  const play = async (lines: readonly string[]): Promise<void> => {
    await Promise.all(lines.map((line) => bot.type(line)));
  };
  await party.equip(mortal);
  await party.put(mortal, place);
  await stepOutAndIn(bot);
  await party.put(mortal, place);
  const { contents } = await lookAround(bot);
  const mobiles = contents.filter(({ category }) => category === "npc").slice(0, 3);
  await play(["say hello", "cackle", "get all", "wear all"]);
  for (const { id } of mobiles) {
    const gift = bot.last("inventory")?.items.at(-1)?.id;
    await play([`look #${id}`, `bow #${id}`, `give 100 gold to #${id}`, `give #${gift} to #${id}`]);
  }
  await play([...new Set(place.scripts.flatMap(awaitedLines))]);
  await sleep(stayMs);
  if (place.scripts.some(({ on }) => on.some((type) => FIGHTING.includes(type)))) {
    await party.put(mortal, place);
    await play(mobiles.slice(0, 1).map(({ id }) => `kill #${id}`));
    await sleep(FIGHT_MS);
  }
  await play(["remove all", "wear bench charm", "drop all"]);
}

async function stepOutAndIn(bot: Bot): Promise<void> {
  const { id, exits } = await lookAround(bot);
  const out = exits.find(({ oneWay }) => !oneWay) ?? exits[0];
  if (!out) return;
  if (out.door) await bot.type(`open ${out.direction}`);
  await bot.type(out.direction);
  const back = bot.last("room")?.exits.find(({ to }) => to === id);
  if (back) await bot.type(back.direction);
}

/** Guesses what a script waits for, from its argument and the words that its code compares. */
function awaitedLines({ on, argument = "", code }: Script): string[] {
  const compared = (name: string): string[] => {
    const pattern = `%${name}[.\\w]*% [=/]= (\\w+)|(\\w+) [=/]= %${name}[.\\w]*%`;
    return [...code.matchAll(new RegExp(pattern, "g"))].map(([, a, b]) => a ?? b ?? "");
  };
  const verbs = on.includes("command") ? [argument, ...compared("cmd")] : [];
  const words = on.includes("speech") ? [argument, ...compared("speech")] : [];
  return [
    ...verbs.flatMap((verb) => ["", ...compared("arg").slice(0, 4)].map((arg) => `${verb} ${arg}`)),
    ...words.map((word) => `say ${word}`),
    ...(on.includes("act") ? [`emote ${argument}`] : []),
  ].filter((line) => /^\w/.test(line) && !/^qu?i?t?\b/.test(line));
}

/** A script that waits is not set off again, so neighbours should not be visited at once. */
function spreadOut(places: readonly Place[]): Place[] {
  return places.toSorted((a, b) => (a.vnum % 10) - (b.vnum % 10));
}
