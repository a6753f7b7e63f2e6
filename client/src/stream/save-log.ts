import { saveFile } from "../save-file.ts";
import type { Transcript } from "./transcript.ts";

/** Downloads the stream as plain text. */
export function saveLog(transcript: Transcript, title: string): void {
  const lines = transcript.from(0).map(({ text, apart }) => `${apart ? "\n" : ""}${text}\n`);
  const log = new Blob(lines, { type: "text/plain;charset=utf-8" });
  saveFile(log, `${title} ${new Date().toLocaleDateString("sv")}.txt`);
}
