import { MASK } from "hearthwild/protocol";
import { saveFile } from "../browser/save-file.ts";
import type { Paragraph, Transcript } from "../state/transcript.ts";

/** Downloads the stream as plain text. */
export function saveLog(transcript: Transcript, title: string): void {
  const log = new Blob(transcript.from(0).map(lineOf), { type: "text/plain;charset=utf-8" });
  saveFile(log, `${title} ${new Date().toLocaleDateString("sv")}.txt`);
}

function lineOf({ spans, apart }: Paragraph): string {
  const text = spans.map((span) => (span.secret ? MASK : span.text)).join("");
  return `${apart ? "\n" : ""}${text}\n`;
}
