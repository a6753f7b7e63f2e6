import { STYLES, type StyledSpan } from "hearthwild/protocol";
import type { JSX } from "preact";
import type { Client } from "../state/client.ts";
import { followLink } from "./follow-link.ts";

/** Styled text as ordinary elements, for every view but the terminal. */
export function Spans(props: { spans: readonly StyledSpan[]; client: Client }): JSX.Element {
  const { spans, client } = props;
  return (
    <>
      {spans.map((span) => {
        const style =
          span.style && STYLES.includes(span.style) ? `color: var(--${span.style})` : "";
        return span.command ? (
          <button type="button" class="link" style={style} onClick={() => followLink(client, span)}>
            {span.text}
          </button>
        ) : (
          <span style={style}>{span.text}</span>
        );
      })}
    </>
  );
}
