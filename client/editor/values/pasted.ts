/** Soft hyphens and the like, which would keep a player from typing a word. Some scripts need a zero-width space between words. */
const UNSEEN = /[\u00ad\u2060\ufeff]|(?<=^|[\p{Script=Latin}\p{P}\s])\u200b/gu;
const LINE_BREAK = /\r\n?|[\v\f\u2028\u2029]/g;

/** Text from a word processor, as it looked there. */
export function asItLooked(pasted: string): string {
  return pasted
    .replace(UNSEEN, "")
    .replace(LINE_BREAK, "\n")
    .replace(/[\uf0a7\uf0b7]\t?/g, "• ")
    .replaceAll("\u001e", "-");
}
