import { STYLES, type Style, type StyledSpan } from "hearthwild/protocol";
import type { JSX } from "preact";
import type { Client } from "../state/client.ts";
import { followLink } from "./follow-link.ts";

export function colourOf(style: Style | undefined): string | undefined {
  return style && STYLES.includes(style) ? `var(--${style})` : undefined;
}

interface Props {
  readonly spans: readonly StyledSpan[];
  readonly client: Client;
  /** Tab passes over the links, as other keys reach them. */
  readonly noTabStops?: boolean;
  /** What the links act on, if their words do not say. */
  readonly about?: string | undefined;
}

/** Styled text as ordinary elements, for every view but the terminal. */
export function Spans({ spans, client, noTabStops, about }: Props): JSX.Element {
  return (
    <>
      {spans.map((span) => {
        const style = { color: colourOf(span.style) };
        return span.command ? (
          <button
            type="button"
            class="link"
            style={style}
            tabIndex={noTabStops ? -1 : undefined}
            aria-description={about}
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
