import { effect, useSignal } from "@preact/signals";
import "@xterm/xterm/css/xterm.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Client } from "../state/client.ts";
import { Icon } from "../theme/icon.tsx";
import { say } from "../words/say.ts";
import { followLink } from "./follow-link.ts";
import { TerminalView } from "./terminal-view.ts";

export function TerminalStream({ client }: { client: Client }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const view = useSignal<TerminalView | undefined>(undefined);

  useEffect(() => {
    const element = host.current;
    if (!element) return undefined;
    const gone = new AbortController();
    void loadFont(element).then(() => {
      if (!gone.signal.aborted) view.value = open(element, client, gone.signal);
    });
    return () => gone.abort();
  }, [client, view]);

  return (
    <>
      <div class="terminal-host" ref={host} />
      {view.value?.readingBack.value && (
        <button
          type="button"
          class="latest primary"
          onClick={() => view.value?.terminal.scrollToBottom()}
        >
          <Icon name="down" /> {say("stream.latest")}
        </button>
      )}
    </>
  );
}

/** The terminal measures a font once, so the font has to be there first. */
async function loadFont(host: HTMLElement): Promise<void> {
  const font = `1em ${getComputedStyle(host).fontFamily}`;
  if (!document.fonts.check(font)) await Promise.allSettled([document.fonts.load(font)]);
}

function open(host: HTMLElement, client: Client, signal: AbortSignal): TerminalView {
  const view = new TerminalView(host, client.transcript, {
    onTap: (span) => followLink(client, span),
    onResize: (columns, rows) => client.session.resize(columns, rows),
  });
  const { terminal } = view;
  const restyle = async (): Promise<void> => {
    await loadFont(host);
    if (!signal.aborted) view.restyle();
  };
  const stops = [
    client.settings.appearance.subscribe(() => queueMicrotask(restyle)),
    client.actions.subscribe(() => terminal.scrollToBottom()),
    effect(() => view.show(client.search.match.value)),
    () => view.dispose(),
  ];
  signal.addEventListener("abort", () => {
    for (const stop of stops) stop();
  });

  const page = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || (event.key !== "PageUp" && event.key !== "PageDown")) return;
    event.preventDefault();
    terminal.scrollPages(event.key === "PageUp" ? -1 : 1);
  };
  const copy = (event: ClipboardEvent): void => {
    if (!terminal.hasSelection() || getSelection()?.toString()) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", terminal.getSelection());
  };
  addEventListener("keydown", page, { signal });
  addEventListener("copy", copy, { signal });
  return view;
}
