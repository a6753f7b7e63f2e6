import type { JSX } from "preact";
import { Icon } from "../../src/theme/icon.tsx";
import { useEditor } from "../state/editor.ts";
import { Button } from "../ui/button.tsx";
import { usePlay } from "./play.ts";

/** Takes the builder's character to a room. */
export function GoHere({ room }: { room: string }): JSX.Element {
  const play = usePlay();
  const isBuilt = useEditor().saved(room) !== undefined;
  return (
    <Button
      class="quiet play-go"
      title={isBuilt ? "Take your character to this room" : "This room is not in the world yet"}
      isDisabled={!isBuilt}
      onPress={() => play.goTo(room)}
    >
      <Icon name="send" />
      Go here
    </Button>
  );
}
