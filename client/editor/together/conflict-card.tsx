import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Conflict } from "../../../shared/editor/saving.ts";
import type { Json } from "../../../shared/editor/values.ts";
import { useEditor } from "../state/editor.ts";
import { Button } from "../ui/button.tsx";
import { parseKey } from "../values/keys.ts";
import { moveToFreeKey, type Resolution, resolve } from "./resolving.ts";
import { type DiffPiece, wordDiff } from "./word-diff.ts";
import { placeOf, quoted } from "./wording.ts";

interface Props {
  readonly definition: string;
  readonly conflict: Conflict;
  /** Its buttons are about to go. */
  onChosen(): void;
}

/** Both versions of one field, side by side. */
export function ConflictCard({ definition: key, conflict, onChosen }: Props): JSX.Element {
  const editor = useEditor();
  const { path, mine, theirs, by } = conflict;
  const work = editor.unsaved.of(key);
  const [left, right] = [quoted(theirs), quoted(mine)];
  const [theirWords, myWords] = useMemo(() => wordDiff(left, right), [left, right]);
  const [latest = "A world file"] = by;
  const who = latest === editor.feed.me.value?.name ? "Yours, from elsewhere" : latest;
  const areRivals = path.length === 0 && !work?.before;
  const isGone = theirs === undefined && typeof mine === "object";
  const schema = editor.shapes.value?.at(key, work?.after, path);
  const isText =
    typeof mine === "string" &&
    typeof theirs === "string" &&
    !schema?.enum &&
    !schema?.hints?.refersTo;

  const button = (label: string, act: () => void): JSX.Element => (
    <Button
      class="plain"
      isDisabled={work?.yaml !== undefined}
      onPress={() => {
        onChosen();
        act();
      }}
    >
      {label}
    </Button>
  );
  const keep = (choice: Resolution) => (): void => {
    void resolve(editor, key, conflict, choice);
    if (choice === "both") editor.select(key, path);
    if (choice !== "theirs" || !isGone || path.length > 0) return;
    editor.notices.confirm("Your version is set aside, under History.");
    editor.select(`area:${parseKey(key).area}`);
  };
  const keepApart = (): void =>
    void moveToFreeKey(editor, key).then(
      (free) => editor.select(free),
      (error: Error) => editor.notices.fail(error.message),
    );

  return (
    <div class="together-conflict">
      <p class="together-place">
        {areRivals ? `Two with the key “${parseKey(key).name}”` : placeOf(editor, key, path)}
      </p>
      <Version side="theirs" who={who} value={theirs} words={theirWords} />
      <Version side="mine" who="Yours" value={mine} words={myWords} />
      {button(isGone ? "Let it go" : "Keep theirs", keep("theirs"))}
      {button(isGone ? "Make it again" : "Keep mine", keep("mine"))}
      {isText && button("Keep both and edit", keep("both"))}
      {areRivals && button("Keep both, with a new key for mine", keepApart)}
    </div>
  );
}

interface VersionProps {
  readonly side: "theirs" | "mine";
  readonly who: string;
  readonly value: Json | undefined;
  readonly words: readonly DiffPiece[];
}

function Version({ side, who, value, words }: VersionProps): JSX.Element {
  return (
    <figure class="together-version" data-side={side}>
      <figcaption>{who}</figcaption>
      <p data-sort={typeof value}>
        {value === undefined && "Removed"}
        {words.map(({ text, isDifferent }) => (isDifferent ? <mark>{text}</mark> : text))}
      </p>
    </figure>
  );
}
