import type { JSX } from "preact";
import { ConnectionNotice } from "../connection/connection-status.tsx";
import { Choices } from "../input/choices.tsx";
import { CommandBar } from "../input/command-bar.tsx";
import { commandInput, focusCommandInput } from "../input/focus.ts";
import { Vitals } from "../panes/vitals.tsx";
import type { Client } from "../state/client.ts";
import { PlainLog } from "../stream/plain-log.tsx";
import { SearchBar } from "../stream/search-bar.tsx";
import "../stream/stream.css";
import { TerminalStream } from "../stream/terminal-stream.tsx";
import { LoginBanner } from "./login-banner.tsx";
import "./layout.css";
import "./compact.css";
import { GAME_WORDS } from "../words/game-words.ts";
import { say } from "../words/say.ts";
import { PanesLayout } from "./panes-layout.tsx";
import { TopBar } from "./top-bar.tsx";

export function App({ client }: { client: Client }): JSX.Element {
  const { session, settings, search } = client;
  const playing = session.name.value !== undefined;
  const compact = settings.compact.value;
  const Stream = settings.screenReader.value ? PlainLog : TerminalStream;
  return (
    <div
      // The terminal, the input and the panes each keep some of what they have shown.
      key={client.clearings.value}
      class="app"
      data-layout={compact ? "compact" : "wide"}
      data-stage={playing ? "play" : "login"}
    >
      <TopBar client={client} />
      <main onMouseDown={keepFocusInInput}>
        {!playing && <LoginBanner title={session.title.value || GAME_WORDS.title} />}
        <section class="stream" aria-label={say("stream.label")}>
          {search.open.value && <SearchBar search={search} />}
          <Stream client={client} />
        </section>
        <div class="controls">
          <ConnectionNotice session={session} />
          {playing && <Vitals scene={client.scene} />}
          <Choices client={client} />
          <CommandBar client={client} onMount={() => commandInput()?.focus()} />
        </div>
        {playing && <PanesLayout client={client} />}
      </main>
    </div>
  );
}

/** A click on a button or on the map leaves the player ready to type. */
function keepFocusInInput(event: MouseEvent): void {
  if (!(event.target instanceof Element) || event.target.closest("search")) return;
  if (!event.target.closest("button, svg, .terminal-host")) return;
  event.preventDefault();
  focusCommandInput();
}
