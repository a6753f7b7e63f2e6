const STAND_INS: readonly (readonly [RegExp, string])[] = [
  [/[‘’‚′]/g, "'"],
  [/[“”„«»″]/g, '"'],
  [/[‐‑–−─]/g, "-"],
  [/—/g, "--"],
  [/…/g, "..."],
  [/×/g, "x"],
  [/→/g, "->"],
  [/←/g, "<-"],
  [/[•·¤]/g, "*"],
  [/[\u00a0\u202f]/g, " "],
];
const ACCENTED_LATIN = /[\u00c0-\u024f]/g;

/** Respells what ASCII can stand in for. The rest stays, since a question mark would say no more. */
export function nearerAscii(text: string): string {
  return STAND_INS.reduce((so, [sign, standIn]) => so.replace(sign, standIn), text).replace(
    ACCENTED_LATIN,
    (letter) => letter.normalize("NFD").charAt(0),
  );
}
