import { Unicode11Addon } from "@xterm/addon-unicode11";
import type { IUnicodeVersionProvider, Terminal } from "@xterm/xterm";

let table: IUnicodeVersionProvider | undefined;
const register = (provider: IUnicodeVersionProvider): void => {
  table = provider;
};
// The addon gives its table only to a terminal, and needs no more of one than this.
new Unicode11Addon().activate({ unicode: { register } } as Terminal);

/** Measures text in cells with the terminal's own table, so that the two cannot disagree. */
export function measure(text: string): number {
  let cells = 0;
  for (const character of text) cells += table?.wcwidth(character.codePointAt(0) ?? 0) ?? 1;
  return cells;
}
