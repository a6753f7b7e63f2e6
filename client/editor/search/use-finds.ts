import { useMemo } from "preact/hooks";
import { entriesOf } from "../../../shared/editor/entries.ts";
import { Wanted } from "../../../shared/editor/matching.ts";
import type { Find } from "../../../shared/editor/searching.ts";
import { titleOf } from "../../../shared/editor/titles.ts";
import { useEditor } from "../state/editor.ts";
import { useCall } from "../state/use-call.ts";
import { parseKey } from "../values/keys.ts";
import { findLocally } from "./local-finds.ts";

const NAMES_AFTER_MS = 80;
/** Text is read from the store each time, so it waits for a pause in the typing. */
const TEXT_AFTER_MS = 300;
const SHORTEST_TEXT = 2;

export interface Listed extends Find {
  readonly id: string;
}

export interface Results {
  readonly wanted: Wanted;
  readonly groups: readonly { readonly title: string; readonly finds: readonly Listed[] }[];
  readonly hasMore: boolean;
  readonly isPending: boolean;
  readonly failure?: string;
}

/** The open area's finds are there at once, unsaved work included. The world's follow. */
export function useFinds(typed: string): Results {
  const editor = useEditor();
  const area = editor.feed.area.value;
  const [saved, unsaved] = [area?.definitions.value, editor.unsaved.all.value];
  const [definitions, entries] = useMemo(() => {
    const all = new Map(saved);
    for (const [key, { after }] of Object.entries(unsaved))
      if (parseKey(key).area === area?.key) all.set(key, after);
    return [all, [...all.keys()].flatMap((key) => entriesOf(key, all))] as const;
  }, [saved, unsaved]);
  const text = typed.trim();
  const isAddress = text.startsWith(`${area?.key}/`);
  const local = useMemo(
    () => findLocally(definitions, entries, new Wanted(isAddress ? afterSlash(text) : text)),
    [definitions, text],
  );

  const ask = text && !isAddress ? { text, except: area?.key } : undefined;
  // If each edit began a search anew, it might never end while others build.
  const names = useCall("findNames", ask, { delayMs: NAMES_AFTER_MS, renewOn: [] });
  const isLong = text.length >= SHORTEST_TEXT;
  const texts = useCall("findText", isLong ? ask : undefined, {
    delayMs: TEXT_AFTER_MS,
    renewOn: [],
  });
  const wanted = new Wanted(text);
  // Until the answer comes, what was found for earlier words stays if it still fits.
  const fits = ({ name, key, snippet = "" }: Find): boolean =>
    wanted.placesIn(`${name} ${parseKey(key).name} ${snippet}`) !== undefined;
  const far = [names, texts].flatMap(
    ({ answer, isPending }) => answer?.finds.filter((find) => !isPending || fits(find)) ?? [],
  );
  const here = titleOf(area?.key ?? "", saved?.get(`area:${area?.key}`));
  const groups = [
    { title: `In ${here}`, finds: listed(local.finds) },
    { title: "In your other areas", finds: listed(far.filter(({ mayEdit }) => mayEdit)) },
    { title: "Not yours to edit", finds: listed(far.filter(({ mayEdit }) => !mayEdit)) },
  ];
  return {
    wanted,
    groups: groups.filter(({ finds }) => finds.length > 0),
    hasMore: [local, names.answer, texts.answer].some((each) => each?.hasMore),
    isPending: names.isPending || texts.isPending,
    failure: names.failure ?? texts.failure,
  };
}

/** What is found by its name is not listed again for its text. */
function listed(finds: readonly Find[]): Listed[] {
  const byId = new Map<string, Listed>();
  for (const find of finds) {
    const id = find.within === undefined ? find.key : `${find.key} ${find.name}`;
    if (!byId.has(id)) byId.set(id, { ...find, id });
  }
  return [...byId.values()];
}

function afterSlash(text: string): string {
  return text.slice(text.indexOf("/") + 1);
}
