import type { JSX } from "preact";
import type { Session } from "../../src/connection/session.ts";
import { focusCommandInput } from "../../src/input/focus.ts";
import { useEditor } from "../state/editor.ts";
import { usePlay } from "./play.ts";

/** Says why the builder cannot play just now, and offers the way back. */
export function PlayNotice(): JSX.Element {
  const { client, seat } = usePlay();
  const isPlaying = useEditor().feed.me.value?.isPlaying === true;
  const take = (): void => {
    seat.take();
    focusCommandInput();
  };
  return (
    <div class="play-notice">
      <p aria-live="polite">{reasonOf(client.session, isPlaying)}</p>
      {client.session.status.value === "ended" && (
        <button type="button" class="plain" onClick={take}>
          Play here
        </button>
      )}
    </div>
  );
}

function reasonOf({ status, paused, bye }: Session, isPlaying: boolean): string {
  if (paused.value) return "The game is paused.";
  if (status.value === "reconnecting") return "The connection is lost. Trying again…";
  if (status.value !== "ended") return "";
  if (isPlaying) return "Another window is playing your character.";
  return bye.value === "kicked" ? "You were disconnected." : "Nobody is playing your character.";
}
