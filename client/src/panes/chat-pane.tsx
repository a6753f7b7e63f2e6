import type { JSX } from "preact";
import type { Client } from "../state/client.ts";
import { Spans } from "../stream/spans.tsx";
import { useFollowEnd } from "../stream/use-follow-end.ts";
import { say } from "../words/say.ts";
import { pressLinkKey } from "./link-keys.ts";
import { Pane } from "./pane.tsx";

const CLOCK = new Intl.DateTimeFormat(undefined, {
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
});

export function ChatPane({ client }: { client: Client }): JSX.Element {
  const { chat } = client;
  const { ref } = useFollowEnd<HTMLOListElement>();
  const badge = chat.unread.value > 0 && (
    <button
      type="button"
      class="badge"
      title={say("chat.markRead")}
      onClick={() => chat.markRead()}
    >
      {say("chat.unread", { count: chat.unread.value })}
    </button>
  );
  return (
    <Pane name="chat" aside={badge}>
      {chat.messages.value.length === 0 ? (
        <p class="empty">{say("chat.empty")}</p>
      ) : (
        <ol
          class="pane-body messages"
          ref={ref}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          tabIndex={0}
          aria-label={say("chat.title")}
          onKeyDown={(event) => pressLinkKey(event, event.currentTarget)}
        >
          {chat.messages.value.map(({ paragraph, time, unread }) => (
            <li key={paragraph.id} class={unread ? "unread" : undefined}>
              <time>{CLOCK.format(time)}</time>
              <p>
                <Spans spans={paragraph.spans} client={client} noTabStops />
              </p>
            </li>
          ))}
        </ol>
      )}
    </Pane>
  );
}
