// The yardstick: `ws` alone, answering each command with a fixed frame. With "shout", everyone gets it.
import { WebSocketServer } from "ws";

const FRAME_BYTES = 500;
const padded = (/** @type {string} */ head) => `${head.padEnd(FRAME_BYTES - 3, "x")}"}]`;
const ANSWER = padded('[{"type":"done","text":"');
const OVERHEARD = padded('[{"type":"text","text":"');
const shouts = process.argv[2] === "shout";

const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () => {
  const address = server.address();
  console.log(`http://127.0.0.1:${typeof address === "object" && address?.port}`);
});

server.on("connection", (socket) => {
  socket.on("error", () => socket.terminate());
  socket.on("message", () => {
    if (shouts) for (const other of server.clients) if (other !== socket) other.send(OVERHEARD);
    socket.send(ANSWER);
  });
});
