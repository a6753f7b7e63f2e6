import { basic } from "hearthwild/basic";
import { plainText, type ServerEvent } from "hearthwild/protocol";
import { onTestFinished } from "vitest";
import { createServer, type ISession, MemoryStore, type ServerOptions } from "../index.ts";

/** Basic in memory, unless the options say otherwise. It stops with the test. */
export async function startForTest(options: Partial<ServerOptions> = {}) {
  const server = await createServer({ game: basic, store: new MemoryStore(), ...options });
  onTestFinished(() => server.stop());
  return server;
}

/** A session that types these lines, and then ends. */
export function scripted(lines: string[], overrides: Partial<ISession> = {}) {
  const events: ServerEvent[] = [];
  const session = {
    id: "script",
    address: "script",
    connected: true,
    size: { columns: 80, rows: 24 },
    read: async () => (lines.length > 0 ? { type: "command", text: lines.shift() } : undefined),
    send: (batch) => void events.push(...batch.map(({ event }) => event)),
    disconnect() {
      session.connected = false;
    },
    events,
    text: () =>
      events.map((event) => (event.type === "text" ? plainText(event.spans) : "")).join("\n"),
    ...overrides,
  };
  return session;
}
