import type { PaneEvent, PaneRow, Span } from "hearthwild/protocol";

/** As the protocol's event, but of one shape throughout, so that a script need not test types. */
export function gamePane({ id, title, rows }: PaneEvent): object {
  return { id, title: objectsOf(title), rows: rows.map(rowOf) };
}

function rowOf(row: PaneRow): object {
  if (!("label" in row)) return { kind: "text", spans: objectsOf(row) };
  const label = objectsOf(row.label);
  return typeof row.value === "number"
    ? { kind: "bar", ...row, label }
    : { kind: "field", label, value: objectsOf(row.value) };
}

function objectsOf(spans: readonly Span[]): object[] {
  return spans.map((span) => (typeof span === "string" ? { text: span } : span));
}
