import {
  harmlessLine,
  type PaneEvent,
  type PaneRow,
  plainText,
  type Span,
} from "hearthwild/protocol";
import type { JSX } from "preact";
import type { Client } from "../state/client.ts";
import { harmlessSpans } from "../state/transcript.ts";
import { colourOf, Spans } from "../stream/spans.tsx";
import { Bar } from "./bar.tsx";
import "./game-pane.css";
import { useKeptFocus } from "./use-kept-focus.ts";

export function titleOf(pane: PaneEvent): string {
  return harmlessLine(plainText(pane.title));
}

/** A pane that the game has sent as data. It changes without a word, or a bar would drown the story. */
export function GamePane({ pane, client }: { pane: PaneEvent; client: Client }): JSX.Element {
  const ref = useKeptFocus<HTMLElement>();
  const keys = keysOf(pane.rows);
  return (
    <section ref={ref} class="pane game-pane" aria-label={titleOf(pane)} data-game-pane={pane.id}>
      <div class="pane-title">
        <h2>
          <Spans spans={harmlessSpans(pane.title)} client={client} />
        </h2>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ul class="pane-body" tabIndex={0} aria-label={titleOf(pane)}>
        {pane.rows.map((row, index) => (
          <Row key={keys[index]} row={row} client={client} />
        ))}
      </ul>
    </section>
  );
}

function Row({ row, client }: { row: PaneRow; client: Client }): JSX.Element {
  const show = (spans: readonly Span[], about?: string): JSX.Element => (
    <Spans spans={harmlessSpans(spans)} client={client} about={about} />
  );
  if (!("label" in row)) return <li>{show(row)}</li>;
  const name = harmlessLine(plainText(row.label));
  if (typeof row.value !== "number") {
    return (
      <li class="field">
        <span>{show(row.label)}</span>{" "}
        <span>{show(row.value, row.label.some(isAction) ? undefined : name)}</span>
      </li>
    );
  }
  const { max = 0, style = undefined } = "max" in row ? row : {};
  return (
    <li>
      <Bar name={name} value={row.value} max={max} fill={colourOf(style) ?? "var(--accent)"}>
        {show(row.label)}
      </Bar>
    </li>
  );
}

/** A link that names no Thing, as "Confirm" does, says nothing about the one beside it. */
function isAction(span: Span): boolean {
  return typeof span !== "string" && span.command?.includes("#") === false;
}

/** A row is known by its commands, or else by its words, so it keeps its place in view as others come and go. */
function keysOf(rows: readonly PaneRow[]): string[] {
  const counts = new Map<string, number>();
  return rows.map((row) => {
    const spans = "label" in row ? row.label : row;
    const commands = spans.flatMap((span) =>
      typeof span === "string" ? [] : (span.command ?? []),
    );
    const key = commands.join("\n") || plainText(spans);
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return `${counts.get(key)} ${key}`;
  });
}
