import { type ServerOptions, WebSocket } from "ws";
import { OVERSIZE_TOLERANCE } from "../refused-input.ts";

const MESSAGE_TOO_BIG = 1009;

/** Emitted when a frame is too large even to read, while there is still time to say so. */
export const OVERSIZE = "oversize";

/** `ws` starts to close before it reports such a frame, and then nothing more can be sent. */
class OversizeReportingSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    if (code === MESSAGE_TOO_BIG && this.readyState === WebSocket.OPEN) this.emit(OVERSIZE);
    super.close(code, reason);
  }
}

/** The options of a `ws` server whose sockets become a `WebSocketSession`. */
export function socketOptions(frameBytes: number): ServerOptions {
  return { WebSocket: OversizeReportingSocket, maxPayload: frameBytes * OVERSIZE_TOLERANCE };
}
