import { randomBytes } from "node:crypto";
import { connect } from "node:net";
import { onTestFinished } from "vitest";

/** Sends the upgrade request and a short first frame in one packet. Returns a view of all that came back. */
export function sendWithUpgrade(url: string, message: unknown) {
  const { host, hostname, port } = new URL(url);
  const request = [
    "GET /ws HTTP/1.1",
    `Host: ${host}`,
    "Connection: Upgrade",
    "Upgrade: websocket",
    "Sec-WebSocket-Version: 13",
    `Sec-WebSocket-Key: ${randomBytes(16).toString("base64")}`,
    "\r\n",
  ].join("\r\n");
  const payload = Buffer.from(JSON.stringify(message));
  // A final text frame, masked with zeros.
  const header = Buffer.from([0x81, 0x80 | payload.length, 0, 0, 0, 0]);

  let received = "";
  const socket = connect(Number(port), hostname).on("data", (data) => {
    received += data;
  });
  socket.on("error", () => {});
  socket.write(Buffer.concat([Buffer.from(request), header, payload]));
  onTestFinished(() => void socket.destroy());
  return () => received;
}
