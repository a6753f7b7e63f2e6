import { match } from "node:assert/strict";
import { Bot, PASSWORD } from "../../../server/cli/test-support/bot.ts";
import { ADMIN_TOKEN, type Target } from "../speed/target.ts";

/** Logs in, or signs up if this data does not have the name yet. */
export async function enter({ url }: Target, name: string): Promise<Bot> {
  const bot = await Bot.connect(url);
  if (await bot.tryToEnter(name, PASSWORD, { create: false })) return bot;
  await bot.close();
  return Bot.signUp(url, name);
}

export async function enterAsAdmin(server: Target, name: string): Promise<Bot> {
  const bot = await enter(server, name);
  await bot.type(`@claim ${ADMIN_TOKEN}`);
  return bot;
}

/** So that the next start finds nobody link-dead, whose area it would have to load. */
export async function leave(bot: Bot): Promise<void> {
  await bot.type("quit");
  await bot.close();
}

/** A command's round trip. A refusal is quick, so the answer must be the one expected. */
export async function timed(bot: Bot, line: string, expected: RegExp): Promise<number> {
  const started = performance.now();
  const answer = await bot.type(line);
  const ms = performance.now() - started;
  match(answer, expected, `"${line}" was answered with: ${answer}`);
  return ms;
}
