import type { Cursor } from "./cursor.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const BITS_IN_FIELD = 32;

/** A table of the format, in the order of its numbers. */
export function table(names: string): readonly string[] {
  return names.trim().split(/\s+/);
}

/** The names of the flags that are set. Each field is a number, or a letter for each bit. */
export function readFlags(
  cursor: Cursor,
  fields: readonly string[],
  names: readonly string[],
): string[] {
  const bits = fields.flatMap((field, index) =>
    bitsIn(cursor, field).map((bit) => bit + index * BITS_IN_FIELD),
  );
  return [...new Set(bits)].map((bit) => names[bit] ?? `bit-${bit}`);
}

function bitsIn(cursor: Cursor, field: string): number[] {
  if (/^[+-]?\d{1,20}$/.test(field)) {
    const value = BigInt.asUintN(field.startsWith("-") ? BITS_IN_FIELD : 64, BigInt(field));
    return [...value.toString(2)].reverse().flatMap((digit, bit) => (digit === "1" ? bit : []));
  }
  if (!/^[a-z\d]+$/i.test(field)) cursor.unexpected("flags, as letters or as a number");
  // Among letters, Circle takes no notice of a digit.
  return [...field].map((letter) => LETTERS.indexOf(letter)).filter((bit) => bit >= 0);
}

const AFFECTS = table(`
  BLIND INVISIBLE DETECT_ALIGN DETECT_INVIS DETECT_MAGIC SENSE_LIFE WATERWALK SANCTUARY GROUP CURSE
  INFRAVISION POISON PROTECT_EVIL PROTECT_GOOD SLEEP NOTRACK FLYING SCUBA SNEAK HIDE FREE CHARM`);

/** tbaMUD, which has four fields, leaves the first bit unused. */
export function readAffects(cursor: Cursor, fields: readonly string[]): string[] {
  return readFlags(cursor, fields, fields.length > 1 ? ["UNUSED", ...AFFECTS] : AFFECTS);
}
