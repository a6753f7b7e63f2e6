import type { Readable, Writable } from "node:stream";
import type { ReadStream, WriteStream } from "node:tty";

/** Standard input, which may be a terminal, a pipe or a file. */
export type Keyboard = Readable & Partial<Pick<ReadStream, "isTTY" | "setRawMode">>;

/** Standard output, which has these members only if it is a terminal. */
export type Output = Writable &
  Partial<Pick<WriteStream, "isTTY" | "columns" | "rows" | "getColorDepth">>;
