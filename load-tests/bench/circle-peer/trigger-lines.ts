/** The text of a line that writes or speaks, past any `%at%` and whom it is for. */
const SPOKEN =
  /^\s*(?:%at% +\S+ +)?(?:say|emote|%echo%|(?:%send%|%echoaround%|%zoneecho%|tell|whisper) +\S+) +(.*)/gim;
const FEWEST_LETTERS = 4;

/** Takes out what is the server's manner and not the script's: the sort of quotes, and spacing. */
export function plain(line: string): string {
  return line.replaceAll('"', "'").replace(/\s+/g, " ").trim();
}

/** A pattern for each line that a trigger may have someone read. Its variables match anything. */
export function patternsIn(code: string): RegExp[] {
  return [...code.matchAll(SPOKEN)].flatMap(([, text = ""]) => {
    const pieces = plain(text.replace(/@[a-z]/gi, "")).split(/%[^%\s]*%/);
    const escaped = pieces.map((piece) => piece.replace(/[^\w\s]/g, "\\$&"));
    const isTelling = pieces.join("").replace(/\W/g, "").length >= FEWEST_LETTERS;
    return isTelling ? new RegExp(escaped.join(".*"), "i") : [];
  });
}
