const CODE = String.raw`(?:\[[fFbB][0-5]{3}\]|[ndDaArRgGyYbBmMcCwWoOpPkKul0-3_+=()-])`;
/** A doubled at-sign, the at-sign of an e-mail address, or a code. */
const AT_SIGN = new RegExp(String.raw`@[@*]|(?<=\w)@(?=[\w-]{2,}\.[a-z]{2})|(@${CODE})`, "g");
const TAB_CODE = new RegExp(String.raw`\t${CODE}`, "g");

/** tbaMUD starts a colour code with an at-sign or a tab. */
export function withoutColour(written: string): { text: string; hadColour: boolean } {
  // In a text that never turns colour off again, a tab is only a tab.
  const untabbed = written.includes("\tn") ? written.replace(TAB_CODE, "") : written;
  let hadColour = untabbed !== written;
  const text = untabbed.replace(AT_SIGN, (_sign, code: string | undefined) => {
    hadColour ||= code !== undefined;
    return code ? "" : "@";
  });
  return { text: text.replace(/(?<![^\t\n])([^\t\n]*)\t/g, toTabStop), hadColour };
}

function toTabStop(_match: string, before: string): string {
  return before + " ".repeat(8 - (before.length % 8));
}
