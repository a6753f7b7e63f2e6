const MOST_SHOWN = 60;

/** The cure for a text that YAML does not read as it stands. */
export function inQuotes(text: string): string {
  const shown = text.length > MOST_SHOWN ? `${text.slice(0, 25)}…${text.slice(-30)}` : text;
  const quoted = /["\\]/.test(shown) ? `'${shown.replaceAll("'", "''")}'` : `"${shown}"`;
  return `put the whole text in quotes: ${quoted}`;
}
