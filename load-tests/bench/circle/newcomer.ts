import { match } from "node:assert/strict";
import { Bot } from "../../../server/cli/test-support/bot.ts";
import { textOf } from "../../../server/transports/test-support/test-client.ts";

const TEMPLE_TO_BAKERY = ["south", "south", "west", "north"];

/** A new character is greeted and equipped, uses the teleporter and a social, and buys bread. */
export async function playNewcomer(url: string): Promise<void> {
  const bot = await Bot.signUp(url, "Ada");
  await bot.waitFor("text", (event) => textOf([event]).includes("Welcome Ada"));
  match((await bot.carried()).join(), /teleporter/);

  const from = bot.events.length;
  await bot.type("teleport grave");
  await bot.waitFor("room", ({ name }) => !name.includes("Temple"), from);
  await bot.type("recall");
  match((await bot.look()).name, /Temple/);
  match(await bot.type("cackle"), /cackle/);

  for (const direction of TEMPLE_TO_BAKERY) await bot.type(direction);
  await bot.type("buy bread");
  match((await bot.carried()).join(), /bread/);
  await bot.type("quit");
}

export async function stillHasBread(url: string): Promise<void> {
  const bot = await Bot.logIn(url, "Ada");
  match((await bot.carried()).join(), /bread/);
  await bot.type("quit");
}
