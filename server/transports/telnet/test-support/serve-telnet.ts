import { defineBehavior, defineCommand, defineGame, Leaving, styled } from "hearthwild";
import { onTestFinished } from "vitest";
import { runHost } from "../../../hosting/host.ts";
import type { Limits } from "../../../hosting/limits/limits.ts";
import { startTestGame } from "../../../testing/index.ts";
import { TelnetServer } from "../telnet-server.ts";
import type { Certificate } from "../tls-gate.ts";
import { TelnetClient } from "./telnet-client.ts";

const YAML = `
area: moor
name: The Moor
start: heath
rooms:
  heath:
    name: Open Heath
    at: [40, 7]
    attributes: { terrain: heath }
    exits: { southeast: hut }
  hut:
    name: Peat Hut
`;

export const TABLE = `one${" ".repeat(40)}two`;

const Bog = defineBehavior({
  name: "moor.bog",
  listen: (on) => void on(Leaving, (_self, { cancel }) => cancel("The bog holds you.")),
});

const commands = [
  defineCommand({
    name: "bog",
    help: "Keeps everyone in this room.",
    run: ({ actor }) => void actor.parent?.attach(Bog),
  }),
  defineCommand({
    name: "sketch",
    help: "Shows a picture, a table and a sentence.",
    run({ actor }) {
      actor.send({ type: "text", channel: "info", art: true, spans: ["/\\_/\\"] });
      actor.send({ type: "text", channel: "info", preformatted: true, spans: [TABLE] });
      actor.tell([styled("good", "You sketch.")]);
    },
  }),
  defineCommand({
    name: "confide",
    help: "Shows its words as a secret.",
    run: ({ actor, args }) => actor.tell([{ text: args, secret: true }]),
  }),
  defineCommand({
    name: "bleed",
    help: "Reports vitals, and says nothing.",
    run: ({ actor }) =>
      actor.send({ type: "vitals", bars: [{ name: "health", value: 9, max: 12 }] }),
  }),
];

/** A game in memory, on a real telnet port until the test ends. */
export async function serveTelnet(
  limits: Partial<Limits> = {},
  greetingWaitMs = 0,
  messages = {},
  certificate?: Certificate,
) {
  const game = await startTestGame({
    game: defineGame({
      name: "moor",
      title: "Moorland",
      world: ".",
      behaviors: [Bog],
      commands,
      messages,
    }),
    yaml: YAML,
    limits,
  });
  const host = await runHost(game.running.open);
  const logged: object[] = [];
  const record = (fields: object) => void logged.push(fields);
  const server = new TelnetServer(
    host,
    { info: record, warn: record, error: record },
    { greetingWaitMs, certificate },
  );
  const port = await server.listen("127.0.0.1", 0);
  const clients: TelnetClient[] = [];
  onTestFinished(async () => {
    for (const { socket } of clients) socket.destroy();
    await host.stop();
    await server.close();
  });

  const open = () => {
    const client = new TelnetClient(port, certificate?.cert);
    clients.push(client);
    return client;
  };
  /** A client that says these things first, at the first question. */
  const connect = async (...opening: Buffer[]) => {
    const client = open();
    client.write(...opening);
    await client.hear();
    return client;
  };
  const join = async (name: string, ...opening: Buffer[]) => {
    const client = await connect(...opening);
    await client.signUp(name);
    return client;
  };
  return { game, host, logged, server, port, open, connect, join };
}
