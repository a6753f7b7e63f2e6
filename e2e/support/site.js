// A site with two games in it, on the built package. It prints its address.
import { fileURLToPath } from "node:url";
import helmet from "@fastify/helmet";
import websocket from "@fastify/websocket";
import Fastify from "fastify";
import { createServer, MemoryStore } from "hearthwild/server";

const app = Fastify();
await app.register(helmet);
await app.register(websocket);
app.get("/", async () => "Home");
const game = fileURLToPath(new URL("../game", import.meta.url));
for (const prefix of ["/games/one", "/games/two"])
  await createServer({ game, store: new MemoryStore(), adminToken: "the-token", app, prefix });
console.log(await app.listen({ host: "127.0.0.1", port: 0 }));
