import { Unicode11Addon } from "@xterm/addon-unicode11";
import type { IUnicodeVersionProvider, Terminal } from "@xterm/xterm";

let table: IUnicodeVersionProvider | undefined;
const register = (provider: IUnicodeVersionProvider): void => {
  table = provider;
};
// The addon gives its table only to a terminal, and needs no more of one than this.
new Unicode11Addon().activate({ unicode: { register } } as Terminal);

const NO_WIDTH = /[\p{Mn}\p{Me}]/u;
const PICTURE = /\p{Emoji_Presentation}/u;
/** Also the signs and digits that become pictures only when asked. */
const EMOJI = /\p{Emoji}/u;
const SKIN_TONE = /\p{Emoji_Modifier}/u;
const FLAG_LETTER = /\p{Regional_Indicator}/u;
const AS_PICTURE = 0xfe0f;
const JOINER = 0x200d;

/** What the glyph so far is, which decides what can join it. */
const GLYPH = { text: 0, emoji: 1, emojiAndJoiner: 2, halfFlag: 3 };

/** The terminal keeps these three in one number. */
const pack = (glyph: number, cells: number, joins: boolean): number =>
  (glyph << 3) | (cells << 1) | Number(joins);
export const cellsOf = (packed: number): number => (packed >> 1) & 3;
export const joinsLast = (packed: number): boolean => (packed & 1) === 1;

function wcwidth(code: number): 0 | 1 | 2 {
  const character = String.fromCodePoint(code);
  if (PICTURE.test(character)) return 2;
  return NO_WIDTH.test(character) ? 0 : (table?.wcwidth(code) ?? 1);
}

function charProperties(code: number, last: number): number {
  if (code === 0x20 || (code > 0x39 && code < 0x7f)) return pack(GLYPH.text, 1, false);
  const character = String.fromCodePoint(code);
  const glyph = last >> 3;
  if (FLAG_LETTER.test(character))
    return glyph === GLYPH.halfFlag ? pack(GLYPH.text, 2, true) : pack(GLYPH.halfFlag, 1, false);
  if (glyph === GLYPH.emoji && code === JOINER)
    return pack(GLYPH.emojiAndJoiner, cellsOf(last), true);
  const extendsEmoji =
    glyph === GLYPH.emoji
      ? code === AS_PICTURE || SKIN_TONE.test(character)
      : glyph === GLYPH.emojiAndJoiner && code > 0x7f && EMOJI.test(character);
  if (extendsEmoji) return pack(GLYPH.emoji, 2, true);
  const cells = wcwidth(code);
  if (cells === 0 && last !== 0) return pack(GLYPH.text, cellsOf(last), true);
  // The terminal gives a mark with no letter before it a cell of its own.
  return pack(EMOJI.test(character) ? GLYPH.emoji : GLYPH.text, cells || 1, false);
}

/**
 * How characters join into glyphs, and how many cells each takes. What is an emoji comes from the
 * browser, which knows all that it can draw: even xterm's addon for graphemes gives 🫠 one cell.
 */
export const CELL_RULES: IUnicodeVersionProvider = { version: "emoji", wcwidth, charProperties };
