import type { JSX } from "preact";
import { Inspector } from "../inspector/inspector.tsx";
import { AreaMap } from "../map/area-map.tsx";
import { PlayPane } from "../play/play-pane.tsx";
import { PublishButton } from "../publish/publish-button.tsx";
import { SearchButton } from "../search/search-button.tsx";
import { useEditor } from "../state/editor.ts";
import { Colleagues } from "../together/colleagues.tsx";
import { UndoButtons } from "../together/undo-buttons.tsx";
import "./workspace.css";

export function Workspace(): JSX.Element {
  const { feed, notices } = useEditor();
  const area = feed.area.value;
  return (
    <div class="workspace">
      <header>
        <SearchButton />
        <UndoButtons />
        <Colleagues />
        {area && <PublishButton area={area} />}
        <p role="status">{notices.all.value.map(({ message }) => message).join(" ")}</p>
      </header>
      <nav class="panel" />
      {area ? <AreaMap key={area.key} area={area} /> : <div />}
      <PlayPane />
      <Inspector />
    </div>
  );
}
