import type { ComponentChildren, JSX } from "preact";
import { Tabs } from "../../ui/tabs.tsx";
import { useWindowEvent } from "../../ui/use-window-event.ts";
import { type Layout, REGIONS, type Region } from "./layout.ts";
import { pressRegionKey } from "./region-focus.ts";
import { Splitter } from "./splitter.tsx";
import "./frame.css";

interface Props {
  readonly layout: Layout;
  readonly regions: Readonly<Record<Region, ComponentChildren>>;
}

/** Lays out the regions. One that is folded is only hidden, so that the game in it goes on. */
export function Frame({ layout, regions }: Props): JSX.Element {
  const { outline, play, inspector, tab } = layout;
  const isNarrow = layout.isNarrow.value;
  useWindowEvent("keydown", (event) => pressRegionKey(event, layout), { capture: true });
  const region = (name: Region): Record<string, unknown> => ({
    "data-region": name,
    hidden: !layout.shows(name),
    tabIndex: -1,
    children: regions[name],
  });
  const sizes = Object.fromEntries(
    layout.docks.map((dock) => [`--${dock.edge}`, dock.isFolded.value ? "0px" : dock.length]),
  );
  return (
    <main class="shell-frame" data-narrow={isNarrow || undefined} style={sizes}>
      {isNarrow && (
        <Tabs
          label="Panels"
          names={REGIONS}
          open={tab.value}
          onOpen={(name) => (tab.value = name)}
        />
      )}
      <nav class="panel" aria-label="Outline" {...region("Outline")} />
      {!isNarrow && <Splitter dock={outline} />}
      <section aria-label="Map panel" {...region("Map")} />
      {!isNarrow && <Splitter dock={play} />}
      <section aria-label="Play panel" {...region("Play")} />
      {!isNarrow && <Splitter dock={inspector} />}
      <section class="panel" aria-label="Inspector" {...region("Inspector")} />
    </main>
  );
}
