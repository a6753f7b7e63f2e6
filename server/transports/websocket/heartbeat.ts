import type { WebSocket } from "ws";

const BEATS_PER_TIMEOUT = 4;

/**
 * Pings until the socket closes, and calls `onSilence` if no pong has come for the timeout.
 * It counts beats instead of time, so that a server which stalled does not blame its clients.
 */
export function watchHeartbeat(socket: WebSocket, timeoutMs: number, onSilence: () => void): void {
  let silentBeats = 0;
  const timer = setInterval(() => {
    silentBeats += 1;
    if (silentBeats < BEATS_PER_TIMEOUT) socket.ping();
    else onSilence();
  }, timeoutMs / BEATS_PER_TIMEOUT);
  socket.on("pong", () => {
    silentBeats = 0;
  });
  socket.on("close", () => clearInterval(timer));
}
