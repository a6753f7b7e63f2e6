import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { focusCommandInput } from "../input/focus.ts";
import type { TranscriptSearch } from "../state/transcript-search.ts";
import { IconButton } from "../theme/icon.tsx";

export function SearchBar({ search }: { search: TranscriptSearch }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  const close = (): void => {
    search.close();
    focusCommandInput();
  };
  const press = (event: KeyboardEvent): void => {
    if (event.key === "Enter") search.step(event.shiftKey ? 1 : -1);
    if (event.key === "Escape") close();
  };
  const count = search.matches.value.length;
  const outcome = count > 0 ? `${search.index.value + 1} of ${count}` : "No match";
  return (
    <search class="search-bar">
      <input
        ref={input}
        type="search"
        aria-label="Find text"
        placeholder="Find text"
        onInput={(event) => search.find(event.currentTarget.value)}
        onKeyDown={press}
      />
      <span aria-live="polite">{input.current?.value ? outcome : ""}</span>
      <IconButton icon="up" label="Earlier match" onClick={() => search.step(-1)} />
      <IconButton icon="down" label="Later match" onClick={() => search.step(1)} />
      <IconButton icon="close" label="Close" onClick={close} />
    </search>
  );
}
