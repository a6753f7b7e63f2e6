import { ok } from "node:assert/strict";
import { spawn } from "node:child_process";
import { join } from "node:path";
import { Bot } from "../../../server/cli/test-support/bot.ts";
import { ofType, textOf } from "../../../server/transports/test-support/test-client.ts";
import { own } from "../speed/children.ts";
import { MAIN, Target } from "../speed/target.ts";
import type { Player, Server } from "./player.ts";

/** Imports the world of a folder's `lib`, and starts the built server on it. */
export async function startOurs(folder: string): Promise<Server> {
  const [source, world] = [join(folder, "lib/world"), join(folder, "world")];
  const args = [MAIN, "import", "circle", source, world, "--encoding", "latin1"];
  const importing = spawn(process.execPath, args, { stdio: "ignore" });
  ok((await own(importing)) === 0, "The import failed.");
  const flags = ["--game", "classic", "--world", world, "--data", join(folder, "data")];
  // The log's own lines are JSON. The others tell of the start, and warn about the world.
  const server = await Target.built(MAIN, flags, (line) => line[0] === "{" && console.error(line));
  return { join: (name) => signUp(server.url, name), stop: () => server.stop() };
}

async function signUp(url: string, name: string): Promise<Player> {
  const bot = await Bot.signUp(url, name);
  await bot.type("pronouns he");
  const lines: string[] = [];
  let seen = 0;
  return {
    lines() {
      const text = textOf(bot.events.slice(seen));
      seen = bot.events.length;
      if (text !== "") lines.push(...text.split("\n"));
      return lines;
    },
    type: (line) => void bot.send(line).catch(() => {}),
    async takeStock() {
      const items = ofType(await bot.send("inventory"), "inventory").at(-1)?.items ?? [];
      const carried = items.filter(({ worn }) => !worn).map(({ name }) => name);
      return [(await bot.look()).name, ...carried.sort()];
    },
  };
}
