import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Bot } from "../../../server/cli/test-support/bot.ts";
import { type EventOf, textOf } from "../../../server/transports/test-support/test-client.ts";
import { ADMIN_TOKEN } from "../speed/target.ts";
import type { Place } from "./atlas.ts";

const CHARM = `area: bench
kinds:
  charm:
    is: item
    name: a bench charm
    properties: [glowing]
    behaviors:
      wearable: { slot: charm }
      bonus: { stats: { health: 2000, stamina: 2000, accuracy: 40, damage: 60 } }
`;

/** Adds a charm with which a new character can see in the dark and win fights, and has each zone reset every two minutes. */
export async function prepareWorld(world: string): Promise<void> {
  await writeFile(join(world, "bench.yaml"), CHARM);
  for (const file of await readdir(world, { recursive: true })) {
    if (!file.endsWith("zone.yaml")) continue;
    const text = await readFile(join(world, file), "utf8");
    await writeFile(join(world, file), text.replace(/^reset: \{every: \w+/m, "reset: {every: 2m"));
  }
}

/** A script or a sleep may keep `look` from answering, so this gives the last room that was seen. */
export async function lookAround(bot: Bot): Promise<EventOf<"room">> {
  await bot.type("look");
  return bot.last("room") ?? bot.waitFor("room");
}

export interface Mortal {
  readonly name: string;
  readonly bot: Bot;
}

/** Mortals, and an admin who puts them where no walk or teleporter would. */
export class Party {
  readonly mortals: readonly Mortal[];
  readonly #admin: Bot;

  private constructor(admin: Bot, mortals: readonly Mortal[]) {
    this.#admin = admin;
    this.mortals = mortals;
  }

  /** Their names start with `family`. */
  static async gather(url: string, family: string, size: number): Promise<Party> {
    const admin = await Bot.signUp(url, `${family}guide`);
    await admin.type(`@claim ${ADMIN_TOKEN}`);
    const mortals: Mortal[] = [];
    for (let index = 0; index < size; index++) {
      const name = family + [...String(index)].map((digit) => "bcdfghjklm"[Number(digit)]).join("");
      mortals.push({ name, bot: await Bot.signUp(url, name) });
    }
    return new Party(admin, mortals);
  }

  async put({ name }: Mortal, { address }: Place): Promise<void> {
    await this.#admin.type(`@move ${name} to ${address}`);
  }

  /** Gives a teleporter, a charm and gold to one who has none, as after a death. */
  async equip({ name, bot }: Mortal): Promise<void> {
    await Promise.all(["wake", "stand", "inventory"].map((line) => bot.type(line)));
    const carried = JSON.stringify(bot.last("inventory") ?? "");
    if (!carried.includes("teleporter"))
      await this.#admin.type(`@create northern-midgaard-30/teleporter-3006 in ${name}`);
    if (carried.includes("bench charm")) return;
    await this.#admin.type(`@create bench/charm on ${name}`);
    await this.#admin.type(`@set ${name} gold = 10000`);
  }

  /** Shares out work, so that each mortal does one piece at a time. */
  async share<T>(work: readonly T[], does: (by: Mortal, piece: T) => Promise<void>): Promise<void> {
    const left = work.values();
    await Promise.all(
      this.mortals.map(async (mortal) => {
        for (const piece of left) await does(mortal, piece);
      }),
    );
  }

  get bots(): Bot[] {
    return [this.#admin, ...this.mortals.map(({ bot }) => bot)];
  }

  /** All that anyone has read. */
  get lines(): string[] {
    return this.bots.flatMap(({ events }) => textOf(events).split("\n"));
  }
}
