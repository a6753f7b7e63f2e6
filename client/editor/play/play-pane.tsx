import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Choices } from "../../src/input/choices.tsx";
import { CommandBar } from "../../src/input/command-bar.tsx";
import { COMMAND_INPUT_ID, commandInput } from "../../src/input/focus.ts";
import type { Client } from "../../src/state/client.ts";
import { PlainLog } from "../../src/stream/plain-log.tsx";
import { Button } from "../ui/button.tsx";
import "../../src/stream/stream.css";
import { IconButton } from "../../src/theme/icon.tsx";
import { useEditor } from "../state/editor.ts";
import { usePlay } from "./play.ts";
import { PlayNotice } from "./play-notice.tsx";
import "./play.css";

/** The builder's own game. */
export function PlayPane(): JSX.Element {
  const editor = useEditor();
  const play = usePlay();
  const { client, isTracing } = play;
  const room = editor.feed.me.value?.room;
  // The command line says "Press Enter to connect".
  const connectIfAsked = (): void => {
    const isEmpty = commandInput()?.matches(":placeholder-shown");
    if (isEmpty && client.session.status.value === "ended") play.seat.take();
  };

  return (
    <section
      class="panel play"
      aria-label="Play"
      data-keeps-focus={`#${COMMAND_INPUT_ID}`}
      onSubmitCapture={connectIfAsked}
    >
      <div class="play-head">
        <h2 class="heading">Play</h2>
        <span class="play-room">{room?.name}</span>
        <IconButton
          icon="target"
          label="Select the room that you are in"
          disabled={!room?.key}
          onClick={() => room?.key && editor.select(room.key)}
        />
        <Button
          class="quiet play-trace"
          title="Show the events and handlers that run in your room"
          aria-pressed={isTracing.value}
          onPress={() => play.trace(!isTracing.value)}
        >
          Trace
        </Button>
      </div>
      <Stream client={client} />
      <PlayNotice />
      <Choices client={client} />
      <CommandBar client={client} onMount={() => {}} />
    </section>
  );
}

/** Tab passes over the links. There are hundreds on the way to the inspector, and each can be typed. */
function Stream({ client }: { client: Client }): JSX.Element {
  const stream = useRef<HTMLDivElement>(null);
  const end = client.transcript.end.value;
  useEffect(() => {
    const links = stream.current?.querySelectorAll<HTMLElement>(".link:not([tabindex])");
    for (const link of links ?? []) link.tabIndex = -1;
  }, [end]);
  return (
    <div class="play-stream" ref={stream}>
      <PlainLog client={client} />
    </div>
  );
}
