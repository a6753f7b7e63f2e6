import type { Transcript } from "./transcript.ts";

/** Downloads the stream as plain text. */
export function saveLog(transcript: Transcript, title: string): void {
  const lines = transcript.from(0).map(({ text, apart }) => `${apart ? "\n" : ""}${text}\n`);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(lines, { type: "text/plain;charset=utf-8" }));
  link.download = `${title} ${new Date().toLocaleDateString("sv")}.txt`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
