import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import pLimit from "p-limit";
import { own } from "../speed/children.ts";
import { type Player, pause, type Server, until } from "./player.ts";

const LOOPBACK = "127.0.0.1";
const CONFIG = `dflt_ip = ${LOOPBACK}\nnameserver_is_slow = 1\nprotocol_negotiation = 0\n`;
const PROMPT = /^(-?\d+H \d+M \d+V [^>]*> )+/;

/** It loses connections that come in a crowd. */
const oneAtATime = pLimit(1);

/** Starts tbaMUD in a folder that has a `lib`. */
export async function startReal(program: string, folder: string): Promise<Server> {
  const [port, log] = [await freePort(), join(folder, "syslog")];
  mkdirSync(join(folder, "log"));
  writeFileSync(join(folder, "lib/etc/config"), CONFIG);
  const stdio = ["ignore", "ignore", openSync(log, "w")] as const;
  const child = spawn(program, ["-q", String(port)], { cwd: folder, stdio: [...stdio] });
  const closed = own(child);
  await until("tbaMUD to start", () => {
    const logged = readFileSync(log, "latin1");
    if (child.exitCode !== null) throw new Error(`tbaMUD has ended:\n${logged.slice(-500)}`);
    return /game loop/i.test(logged);
  });
  // The first character is the implementor, whom some triggers pass over.
  await signUp(port, "Overseer");
  return {
    join: (name) => signUp(port, name),
    async stop() {
      child.kill("SIGKILL");
      await closed;
    },
  };
}

async function signUp(port: number, name: string): Promise<Player> {
  const socket = await oneAtATime(async () => {
    const made = connect(port, LOOPBACK).setEncoding("latin1").unref();
    await once(made, "readable");
    return made;
  });
  const lines: string[] = [];
  let unended = "";
  socket.on("error", () => {});
  socket.on("data", (chunk) => {
    const pieces = (unended + chunk).split("\n");
    unended = pieces.pop() ?? "";
    for (const piece of pieces)
      lines.push(stripVTControlCharacters(piece).replaceAll("\r", "").replace(PROMPT, ""));
  });
  const player: Player = {
    lines: () => lines,
    type: (line) => void socket.write(`${line}\n`),
    async takeStock() {
      // A room's name stands before its indented description. No Thing's name ends like a sentence.
      const seen = await answerTo("look");
      const room = seen.find((_, at) => seen[at + 1]?.startsWith("  ")) ?? seen[0] ?? "";
      const listed = (await answerTo("inventory"))
        .map((line) => line.replace(/ \.\..*/, ""))
        .filter((line) => !/[.:!']$/.test(line));
      return [room, ...listed.flatMap(counted).sort()];
    },
  };
  const answerTo = async (line: string): Promise<string[]> => {
    const { next } = await pause(player, 0);
    player.type(line);
    return (await pause(player, 0, next)).read.filter((each) => each.trim() !== "");
  };
  // A male warrior. Each answer waits for its question, since what is typed too early is dropped.
  for (const answer of [name, "y", "secret", "secret", "m", "w", "", "1"]) {
    await until(
      `a question for ${name}`,
      () => /[?:] ?[^\w\s]*$/.test(unended.trimEnd()) || unended.includes("\xff"),
    );
    unended = "";
    player.type(answer);
  }
  await until(`${name} to enter`, () => PROMPT.test(stripVTControlCharacters(unended).trimStart()));
  return player;
}

/** Reads `( 2) a pebble`. */
function counted(line: string): string[] {
  const [, count = "1", name = ""] = /^(?:\( *(\d+)\) )?(.*)$/.exec(line) ?? [];
  return Array(Number(count)).fill(name);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
