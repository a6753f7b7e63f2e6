import type { JSX } from "preact";

/** The game's own words, which have keys and commands in backticks. */
export function Worded({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.split("`").map((piece, at) =>
        at % 2 ? (
          <code key={at} class="worded">
            {piece}
          </code>
        ) : (
          piece
        ),
      )}
    </>
  );
}
