import { STYLES, type Style, type StyledSpan } from "hearthwild/protocol";
import type { JSX } from "preact";
import type { Client } from "../state/client.ts";
import { followLink } from "./follow-link.ts";

export function colourOf(style: Style | undefined): string | undefined {
  return style && STYLES.includes(style) ? `var(--${style})` : undefined;
}

/** Styled text as ordinary elements, for every view but the terminal. */
export function Spans(props: { spans: readonly StyledSpan[]; client: Client }): JSX.Element {
  const { spans, client } = props;
  return (
    <>
      {spans.map((span) => {
        const style = { color: colourOf(span.style) };
        return span.command ? (
          <button
            type="button"
            class="link"
            style={style}
            data-command={span.command}
            onClick={() => followLink(client, span)}
          >
            {span.text}
          </button>
        ) : (
          <span style={style}>{span.text}</span>
        );
      })}
    </>
  );
}
