import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Client } from "../state/client.ts";
import type { Paragraph } from "../state/transcript.ts";
import type { SearchMatch } from "../state/transcript-search.ts";
import { say } from "../words/say.ts";
import { spansWithin } from "./rows.ts";
import { Spans } from "./spans.tsx";
import { useFollowEnd } from "./use-follow-end.ts";

const PAGE = 300;

/** The stream as plain paragraphs, which a screen reader announces as they come. */
export function PlainLog({ client }: { client: Client }): JSX.Element {
  const { ref, following } = useFollowEnd<HTMLElement>();
  const end = client.transcript.end.value;
  const match = client.search.match.value;
  const pages = useSignal(1);
  // Old paragraphs leave only while nobody is reading them.
  const first = useRef(0);
  const newest = Math.max(0, end - pages.value * PAGE);
  first.current = Math.min(following ? newest : first.current, newest, match?.id ?? end);
  // Those that come back stand above the log, or they would all be read out as news.
  const firstLive = useRef(0);
  firstLive.current = Math.max(firstLive.current, first.current);

  useLayoutEffect(() => {
    if (match) ref.current?.querySelector("mark")?.scrollIntoView({ block: "center" });
  }, [match, ref]);
  useEffect(
    () => client.actions.subscribe(() => ref.current?.scrollTo({ top: ref.current.scrollHeight })),
    [client, ref],
  );

  const show = (paragraph: Paragraph): JSX.Element => (
    <p
      key={paragraph.id}
      data-channel={paragraph.channel}
      class={paragraph.apart ? "apart" : undefined}
    >
      {paragraph.id === match?.id ? (
        <Marked paragraph={paragraph} match={match} client={client} />
      ) : (
        <Spans spans={paragraph.spans} client={client} />
      )}
    </p>
  );
  const paragraphs = client.transcript.from(first.current).filter(({ art }) => !art);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="plain-log" ref={ref} tabIndex={0} aria-label={say("stream.log")}>
      {first.current > 0 && (
        <button type="button" class="plain" onClick={() => pages.value++}>
          {say("stream.earlier")}
        </button>
      )}
      <div>{paragraphs.filter(({ id }) => id < firstLive.current).map(show)}</div>
      <div role="log" aria-label={say("stream.log")}>
        {paragraphs.filter(({ id }) => id >= firstLive.current).map(show)}
      </div>
    </section>
  );
}

function Marked(props: { paragraph: Paragraph; match: SearchMatch; client: Client }): JSX.Element {
  const { paragraph, match, client } = props;
  const { spans, text } = paragraph;
  return (
    <>
      <Spans spans={spansWithin(spans, { start: 0, end: match.start })} client={client} />
      <mark>{text.slice(match.start, match.end)}</mark>
      <Spans spans={spansWithin(spans, { start: match.end, end: text.length })} client={client} />
    </>
  );
}
