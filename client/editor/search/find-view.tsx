import type { JSX } from "preact";
import type { Wanted } from "../../../shared/editor/matching.ts";
import type { Find } from "../../../shared/editor/searching.ts";
import { parseKey } from "../values/keys.ts";

export function FindView({ find, wanted }: { find: Find; wanted: Wanted }): JSX.Element {
  const { key, name, within, snippet, from, mayEdit } = find;
  const { type, id } = parseKey(key);
  const where = [within && `in ${within}`, from ?? (!mayEdit && "built in")].filter(Boolean);
  return (
    <>
      <span class="search-type key">{within === undefined ? type : "placed"}</span>{" "}
      <span class="search-title">
        <span class="search-name">
          <Marked text={name} wanted={wanted} />
        </span>{" "}
        <span class="hint">{where.join(" · ")}</span>
      </span>{" "}
      <span class="search-key key">{id}</span>{" "}
      {snippet && (
        <span class="search-snippet hint">
          <Marked text={snippet} wanted={wanted} />
        </span>
      )}
    </>
  );
}

function Marked({ text, wanted }: { text: string; wanted: Wanted }): JSX.Element {
  const parts: (string | JSX.Element)[] = [];
  let done = 0;
  for (const [start, end] of wanted.placesIn(text) ?? []) {
    if (end <= done) continue;
    parts.push(text.slice(done, start), <mark>{text.slice(Math.max(start, done), end)}</mark>);
    done = end;
  }
  return <>{[...parts, text.slice(done)]}</>;
}
