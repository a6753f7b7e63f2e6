import { PANE_LIMITS, type PaneEvent, type PaneRemovalEvent } from "./panes.ts";
import type { StyledSpan } from "./styled-text.ts";

const ID = /^[\w.-]{1,40}$/;
const SPANS = 'a list of spans, such as ["Quests"] or what the `text` tag makes';
const ROWS =
  "A row is a list of spans, `{ label, value }` with a list of spans in each, or a bar, `{ label, value, max }`.";

/** @internal Throws the first fault of a pane, with its cure. */
export function checkPane(pane: PaneEvent | PaneRemovalEvent): void {
  if (typeof pane.id !== "string" || !ID.test(pane.id))
    throw new TypeError(
      "A pane needs an `id` of 1 to 40 letters, digits, dots, dashes and underscores.",
    );
  const fault = pane.remove === true ? undefined : faultOf(pane);
  if (fault) throw new TypeError(`The pane "${pane.id}" ${fault}`);
}

function faultOf({ title, rows }: PaneEvent): string | undefined {
  if (title === undefined && rows === undefined)
    return "needs a `title` and `rows`. To take it away, send `remove: true`.";
  if (!areSpans(title) || title.length === 0) return `needs a \`title\` that is ${SPANS}.`;
  if (!Array.isArray(rows)) return "needs a list of `rows`, which may be empty.";
  if (rows.length > PANE_LIMITS.rows) return tooMany(rows.length, "rows");
  const lists = [title];
  for (const [index, row] of rows.entries()) {
    const fault = faultOfRow(row);
    if (fault) return `has a fault in row ${index + 1}. ${fault}`;
    lists.push(...(Array.isArray(row) ? [row] : [row.label, row.value].filter(Array.isArray)));
  }
  const spans = lists.flat();
  if (spans.length > PANE_LIMITS.spans) return tooMany(spans.length, "spans");
  const characters = spans.reduce((sum, span) => sum + lengthOf(span), 0);
  return characters > PANE_LIMITS.characters ? tooMany(characters, "characters") : undefined;
}

function faultOfRow(row: unknown): string | undefined {
  if (Array.isArray(row))
    return areSpans(row)
      ? undefined
      : "A span is a string, or has a string as its `text`. Name a Thing inside the `text` tag.";
  if (typeof row !== "object" || row === null || !("label" in row && "value" in row)) return ROWS;
  if (!areSpans(row.label)) return `Its \`label\` must be ${SPANS}.`;
  if ("max" in row && row.max !== undefined) {
    const isMeasured = Number.isFinite(row.value) && Number.isFinite(row.max);
    return isMeasured ? undefined : "A bar's `value` and `max` must be finite numbers.";
  }
  return areSpans(row.value)
    ? undefined
    : `Its \`value\` must be ${SPANS}. For a bar, give a number and a \`max\`.`;
}

function areSpans(list: unknown): list is readonly (string | StyledSpan)[] {
  // `every` would pass over the holes of a sparse list, which JSON turns into null.
  return Array.isArray(list) && [...list].every(isSpan);
}

function isSpan(span: string | StyledSpan | undefined): boolean {
  if (typeof span === "string") return true;
  return typeof span?.text === "string" && typeof (span.command ?? "") === "string";
}

function lengthOf(span: string | StyledSpan): number {
  return typeof span === "string" ? span.length : span.text.length + (span.command?.length ?? 0);
}

function tooMany(count: number, what: keyof typeof PANE_LIMITS): string {
  return `has ${count} ${what}, and may have ${PANE_LIMITS[what]}. Send fewer, with a link to a command that shows the rest.`;
}
