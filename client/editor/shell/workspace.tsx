import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { Inspector } from "../inspector/inspector.tsx";
import { AreaMap } from "../map/area-map.tsx";
import { PlayPane } from "../play/play-pane.tsx";
import { useEditor } from "../state/editor.ts";
import { Frame } from "./frame/frame.tsx";
import type { Layout } from "./frame/layout.ts";
import { goToRegion } from "./frame/region-focus.ts";
import { Home } from "./home.tsx";
import { Outline } from "./outline/outline.tsx";
import { Toasts } from "./toasts.tsx";
import { TopBar } from "./top-bar/top-bar.tsx";
import { useAddress } from "./use-address.ts";
import "./workspace.css";

export function Workspace({ layout }: { layout: Layout }): JSX.Element {
  const { feed, selection } = useEditor();
  const area = feed.area.value;
  useAddress();
  // A field that is to have the focus must be in sight.
  useSignalEffect(() => {
    if (selection.value?.path.length) layout.reveal("Inspector");
  });
  const regions = {
    Outline: <Outline onOpen={() => layout.reveal("Inspector")} />,
    Map: area ? <AreaMap key={area.key} area={area} /> : <Home />,
    Play: <PlayPane />,
    Inspector: <Inspector />,
  };
  return (
    <div class="shell-workspace">
      <TopBar layout={layout}>
        {(["Outline", "Map", "Inspector"] as const).map((region) => (
          <button
            key={region}
            type="button"
            class="shell-skip primary"
            onClick={() => goToRegion(layout, region)}
          >
            Skip to the {region.toLowerCase()}
          </button>
        ))}
      </TopBar>
      <Frame layout={layout} regions={regions} />
      <Toasts />
    </div>
  );
}
