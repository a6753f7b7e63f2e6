import type { JSX } from "preact";
import { NewAreaButton } from "../inspector/actions/new-area-button.tsx";
import { useEditor } from "../state/editor.ts";
import { AreaList } from "./top-bar/area-list.tsx";

/** Takes the place of the map while no area is open. */
export function Home(): JSX.Element {
  const { feed, selection } = useEditor();
  const me = feed.me.value;
  const isOpening = selection.value && !feed.refusal.value;
  return (
    <div class="shell-home panel">
      {me && !isOpening && (
        <div>
          <h2>Welcome, {me.name}</h2>
          <p>
            Open an area to see its map, or start one of your own. A new area is a draft, which
            players cannot enter until you open it.
          </p>
          <AreaList />
          <NewAreaButton />
        </div>
      )}
    </div>
  );
}
