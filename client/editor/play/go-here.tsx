import type { JSX } from "preact";
import { Icon } from "../../src/theme/icon.tsx";
import { useEditor } from "../state/editor.ts";
import { usePlay } from "./play.ts";

/** Takes the builder's character to a room. */
export function GoHere({ room }: { room: string }): JSX.Element {
  const play = usePlay();
  const isBuilt = useEditor().saved(room) !== undefined;
  return (
    <button
      type="button"
      class="quiet play-go"
      title={isBuilt ? "Take your character to this room" : "This room is not in the world yet"}
      aria-disabled={!isBuilt || undefined}
      onClick={({ detail }) => isBuilt && detail < 2 && void play.goTo(room)}
    >
      <Icon name="send" />
      Go here
    </button>
  );
}
