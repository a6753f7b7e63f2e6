import type { ISession } from "../../engine/core/session.ts";
import type { Screen } from "../ansi.ts";
import { Charset } from "./charset.ts";
import { MTTS_ANSI, MTTS_SCREEN_READER, MTTS_UTF_8, TerminalTypes } from "./terminal-types.ts";

const USUAL_SIZE = { columns: 80, rows: 24 };
const FEWEST_COLUMNS = 10;

/** What a client has said about itself and its screen, by NAWS, TTYPE and CHARSET. */
export class Terminal {
  readonly types: TerminalTypes;
  readonly charset: Charset;
  size: ISession["size"] = USUAL_SIZE;
  /** Until it negotiates, the far end may be a bare socket. */
  speaksTelnet = false;
  /** As GMCP gives it. */
  clientName: string | undefined;

  constructor(write: (bytes: Buffer) => void) {
    this.types = new TerminalTypes(write);
    this.charset = new Charset(write);
  }

  get isMudlet(): boolean {
    return /^mudlet\b/i.test(this.clientName ?? this.types.first ?? "");
  }

  get hasScreenReader(): boolean {
    return this.types.claims(MTTS_SCREEN_READER) ?? false;
  }

  /** A client that says nothing of UTF-8 is taken to read it. */
  get screen(): Screen {
    const { types, charset, speaksTelnet, hasScreenReader } = this;
    const hasColors = types.claims(MTTS_ANSI) ?? (speaksTelnet && types.current !== "DUMB");
    const readsUtf8 = charset.isUtf8 || (types.claims(MTTS_UTF_8) ?? charset.isUtf8 ?? true);
    return {
      colors: hasColors && !hasScreenReader,
      columns: this.size.columns,
      prefersAscii: !readsUtf8,
    };
  }

  /** Zero means that the client does not know. */
  readSize(payload: Buffer): void {
    if (payload.length !== 4) return;
    this.size = {
      columns: Math.max(payload.readUInt16BE(0) || USUAL_SIZE.columns, FEWEST_COLUMNS),
      rows: payload.readUInt16BE(2) || USUAL_SIZE.rows,
    };
  }
}
