import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TranscriptSearch } from "../state/transcript-search.ts";
import { IconButton } from "../theme/icon.tsx";
import { say } from "../words/say.ts";

export function SearchBar({ search }: { search: TranscriptSearch }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  const close = (): void => search.close();
  const press = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && event.target === input.current)
      search.step(event.shiftKey ? 1 : -1);
    if (event.key === "Escape") close();
  };
  const count = search.matches.value.length;
  const outcome =
    count > 0 ? say("search.place", { index: search.index.value + 1, count }) : say("search.none");
  return (
    <search class="search-bar" onKeyDown={press}>
      <input
        ref={input}
        type="search"
        aria-label={say("search.find")}
        placeholder={say("search.find")}
        onInput={(event) => search.find(event.currentTarget.value)}
      />
      <span aria-live="polite">{input.current?.value ? outcome : ""}</span>
      <IconButton icon="up" label={say("search.earlier")} onClick={() => search.step(-1)} />
      <IconButton icon="down" label={say("search.later")} onClick={() => search.step(1)} />
      <IconButton icon="close" label={say("close")} onClick={close} />
    </search>
  );
}
